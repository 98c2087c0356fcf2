#include "progress/calendar.h"

#include "base/clock.h"
#include "base/numbers.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { S_PER_DAY = 86400, TM_FIRST_YEAR = 1900, WEEKDAY_OF_DAY_0 = 3 };

static int day_of(int year, int month, int day_of_month)
{
    struct tm midnight = {
        .tm_year = year - TM_FIRST_YEAR, .tm_mon = month - 1, .tm_mday = day_of_month};
    return (int)(timegm(&midnight) / S_PER_DAY);
}

int calendar_day_at(int64_t unix_ms)
{
    const time_t seconds = (time_t)(unix_ms / MS_PER_S);
    struct tm local = {0};
    tzset();
    localtime_r(&seconds, &local);
    return day_of(local.tm_year + TM_FIRST_YEAR, local.tm_mon + 1, local.tm_mday);
}

int calendar_today(void)
{
    return calendar_day_at(clock_unix_ms());
}

int calendar_weekday(int day)
{
    return wrap_int(day + WEEKDAY_OF_DAY_0, DAYS_PER_WEEK);
}

void calendar_format(int day, char date[DATE_BYTES])
{
    const time_t seconds = (time_t)day * S_PER_DAY;
    struct tm utc = {0};
    gmtime_r(&seconds, &utc);
    text_format(date, DATE_BYTES, "%04d-%02d-%02d", utc.tm_year + TM_FIRST_YEAR, utc.tm_mon + 1,
                utc.tm_mday);
}

static int digits_at(const char *text)
{
    return *text >= '0' && *text <= '9' ? (int)(strtoull(text, NULL, 10) % 10000) : 0;
}

bool calendar_parse(const char *date, int *day)
{
    if (strlen(date) != DATE_BYTES - 1)
        return false;
    *day = day_of(digits_at(date), digits_at(date + strlen("YYYY-")),
                  digits_at(date + strlen("YYYY-MM-")));
    char again[DATE_BYTES];
    calendar_format(*day, again);
    return text_equal(date, again);
}

/* The longest run that reaches `since` or a later day. */
static int longest_run(const struct day_played *days, size_t count, int since)
{
    int longest = 0;
    int run = 0;
    for (size_t i = 0; i < count; i++) {
        run = i > 0 && days[i].day == days[i - 1].day + 1 ? run + 1 : 1;
        if (days[i].day >= since)
            longest = max_int(longest, run);
    }
    return longest;
}

int calendar_streak(const struct day_played *days, size_t count, int today)
{
    return longest_run(days, count, today - 1);
}

int calendar_longest_streak(const struct day_played *days, size_t count)
{
    return longest_run(days, count, INT32_MIN);
}
