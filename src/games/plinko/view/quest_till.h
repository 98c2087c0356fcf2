/* A stall's till, graphed customer by customer. */
#pragma once

#include "games/plinko/quests/stall.h"
#include "games/plinko/view/quest_stage.h"

struct till {
    double ahead[POUR_MAX + 1]; /* of the way to the aim, in coins, after that many customers */
    double scale;               /* a coin of that, as a share of the graph's height */
};

/* For the balls that the stage has been loaded with. */
void plinko_till_count(struct till *till, const struct stage *stage, const struct stall *stall);

void plinko_till_draw(const struct till *till, const struct stage *stage,
                      const struct quest_scene *quest, struct rect box, struct canvas *canvas);
