/* Stand-ins for time and rand, which give the same values whenever a case is run.

   GRADER_TIME is what the clock shows at first. GRADER_RANGES holds the size of the range of each
   number that the reference drew. With GRADER_RECORD this is the reference, and those are being found out.
   GRADER_ORDER gives the numbers in another order; src/testing/draw_order.rs lists its values. */
#include "runtime.h"

#include <stdint.h>
#include <sys/time.h>

enum { DAY = 24 * 60 * 60, MOST_RANGES = 1000, LARGEST_RANGE = 20000, LONGEST_ROUND = 4 };
static const int64_t DRAWS = (int64_t)1 << 31;

/* glibc's other name for gettimeofday. */
int __gettimeofday(struct timeval *now, void *zone);

static int is_ready, is_recording, has_called_time, has_other_clock;
static int64_t start_time, ranges[MOST_RANGES], range_count, announced_range;

/* The first letter of the order's name, and the numbers after that name. */
static char order;
static int64_t order_numbers[LONGEST_ROUND], order_count;

static int64_t take_number(const char **text)
{
    int64_t number = 0;
    for (; **text >= '0' && **text <= '9'; ++*text)
        number = number * 10 + (**text - '0');
    *text += **text != '\0';
    return number;
}

static void read_settings(void)
{
    if (is_ready)
        return;
    is_ready = 1;
    is_recording = __grader_setting("GRADER_RECORD") != NULL;
    has_other_clock = __grader_setting("GRADER_OTHER_CLOCK") != NULL;
    const char *text = __grader_setting("GRADER_TIME");
    start_time = text ? take_number(&text) : 0;
    for (text = __grader_setting("GRADER_RANGES"); text && *text && range_count < MOST_RANGES;)
        ranges[range_count++] = take_number(&text);
    text = __grader_setting("GRADER_ORDER");
    if (!text)
        return;
    order = *text;
    while (*text && *text++ != ' ')
        continue;
    while (*text && order_count < LONGEST_ROUND)
        order_numbers[order_count++] = take_number(&text);
}

/* The clock starts at the first call and then runs, so a program that waits for it goes on. */
WEAK time_t time(time_t *result)
{
    static struct timeval first;
    struct timeval now;
    read_settings();
    __gettimeofday(&now, NULL);
    if (!has_called_time) {
        has_called_time = 1;
        first = now;
        /* A case with no stored date has only a time of day, and gets today's date. */
        start_time += start_time < DAY ? now.tv_sec - now.tv_sec % DAY : 0;
        if (is_recording)
            __grader_report("clock %ld", (long)start_time);
    }
    time_t shown = start_time + now.tv_sec - first.tv_sec - (now.tv_usec < first.tv_usec);
    if (result)
        *result = shown;
    return shown;
}

/* For a seed that is not from the clock, the numbers are glibc's. Its own functions cannot be
   reached from here, since these stand-ins have their names. */
enum { WORDS = 31, LAG = 3 };
static uint32_t words[WORDS];
static int oldest = -1;

static long next_of_glibc(void)
{
    uint32_t sum = words[(oldest + LAG) % WORDS] += words[oldest];
    oldest = (oldest + 1) % WORDS;
    return sum >> 1;
}

static void seed_as_glibc(unsigned seed)
{
    int64_t word = (int32_t)(seed ? seed : 1);
    for (int i = 0; i < WORDS; i++) {
        words[i] = (uint32_t)word;
        word = (word * 16807 % (DRAWS - 1) + DRAWS - 1) % (DRAWS - 1);
    }
    oldest = 0;
    for (int i = 0; i < WORDS * 10; i++)
        next_of_glibc();
}

/* For a seed from the clock, the numbers are the case's. */
static int uses_cases_numbers, is_seeded_by_time;
static int64_t position, furthest;

/* The reference is edited to call this before each draw. A fraction's range has the size 1. */
void __grader_range(long size) { announced_range = size >= 1 && size <= LARGEST_RANGE ? size : 0; }

static void note_draw(void)
{
    if (position == furthest && furthest < MOST_RANGES) {
        furthest++;
        __grader_report("draw %d", (int)announced_range);
        if (is_recording)
            ranges[range_count++] = announced_range;
    }
    announced_range = 0;
}

/* Which of the reference's numbers a draw gets, both counted from 0. No two draws get the same. */
static int64_t place_of(int64_t draw)
{
    const int64_t unused = DRAWS + draw, first = order_numbers[0];
    if (order == 's')
        return draw < first ? unused : draw - first;
    if (order == 'r') {
        int64_t used_in_round = 0, place = order_numbers[draw % order_count];
        for (int i = 0; i < order_count; i++)
            used_in_round += order_numbers[i] != 0;
        return place ? draw / order_count * used_in_round + place - 1 : unused;
    }
    if (!order || draw >= range_count)
        return draw;
    if (order == 'b')
        return range_count - 1 - draw;
    if (range_count % first != 0)
        return draw;
    int64_t run = order == 'g' ? range_count / first : first;
    return draw % run * (range_count / run) + draw / run;
}

/* Moves a number a little, so that `% size` and scaling by RAND_MAX give the same result. */
static int64_t fit_to_range(int64_t number, int64_t size)
{
    int64_t result = number * size / DRAWS;
    /* Scaling may round, as it does in a float, so the number stays clear of where the result changes. */
    int64_t margin = size + 1024;
    int64_t least = result * DRAWS / size + margin, most = (result + 1) * DRAWS / size - margin - size;
    number = number < least ? least : number > most ? most : number;
    return number + (result - number % size + size) % size;
}

static long next_of_case(void)
{
    note_draw();
    int64_t place = place_of(position++);
    /* 0 if it is not known. After the last range that is known, that one repeats. */
    int64_t size = ranges[place < range_count ? place : range_count - 1];
    /* SplitMix64. It depends on the time of day alone, so a new date changes no number. */
    uint64_t mixed = (((uint64_t)(start_time % DAY) << 32) + place + 1) * 0x9e3779b97f4a7c15;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
    return size > 1 && size <= LARGEST_RANGE ? fit_to_range(mixed >> 33, size) : (long)(mixed >> 33);
}

static void set_seed(unsigned seed)
{
    static unsigned last_seed;
    static unsigned long reads_then;
    static int64_t position_then;
    read_settings();
    /* Seeding again within a second repeats the numbers, as anywhere. Typing is taken to last longer. */
    if (uses_cases_numbers && seed == last_seed && reads_then == __grader_reads)
        position = position_then;
    last_seed = seed;
    reads_then = __grader_reads;
    position_then = position;
    is_seeded_by_time = has_called_time;
    /* The reference may use another clock only to time itself, with a fixed seed that students use too. */
    uses_cases_numbers = is_recording ? has_called_time : range_count > 0 && (has_called_time || has_other_clock);
    if (!uses_cases_numbers)
        seed_as_glibc(seed);
}

static long draw(void)
{
    static int has_drawn;
    read_settings();
    if (uses_cases_numbers)
        return next_of_case();
    if (!has_drawn && !is_seeded_by_time)
        __grader_report("seed fixed");
    has_drawn = 1;
    if (oldest < 0)
        seed_as_glibc(1);
    return next_of_glibc();
}

WEAK void srand(unsigned seed) { set_seed(seed); }
WEAK void srandom(unsigned seed) { set_seed(seed); }
WEAK int rand(void) { return (int)draw(); }
WEAK long random(void) { return draw(); }
