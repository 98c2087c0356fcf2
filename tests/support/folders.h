#pragma once

/* With all that is in it. */
void remove_folder(const char *path);
