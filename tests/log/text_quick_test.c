/* The short cut through a text player, against the general parser. */
#include "base/stream.h"
#include "config.h"
#include "log/text_quick.h"
#include "math/random.h"
#include "support/logs.h"
#include "support/test.h"

enum { LONGEST_PLAYER = 240 };

static bool has_short_cut(void)
{
	char text[LONGEST_PLAYER] =
		" 0 0x1 0 0 0 0 0 0 (v h 90) (s 1 1 1) (c 0 0 0 0 0 0 0 0 0 0 0))";

	return text_quick_player(text, &(struct player){ 0 });
}

/* Each player of a sample log, with this many of his bytes changed. Returns the share accepted. */
static double compare_on(const char *path, int changes)
{
	static const char LETTERS[] = " ()-.019/:efsx\n\0\x80";
	struct buffer log = logs_load(path);
	struct random random = { 9 };
	int players = 0, accepted = 0;

	memset(buffer_extend(&log, LONGEST_PLAYER), 0, LONGEST_PLAYER);
	for (const char *at = log.text;
		(at = memmem(at, (size_t)(log.text + log.size - at), ") ((", 4)); players++) {
		char text[LONGEST_PLAYER + 1 + STREAM_PADDING] = "";

		at = (const char *)rawmemchr(at + 1, ')') + 1;
		memcpy(text, at, LONGEST_PLAYER);
		for (int i = 0; i < changes; i++)
			text[random_below(&random, LONGEST_PLAYER / 2 + 40)] =
				LETTERS[random_below(&random, sizeof LETTERS - 1)];
		if (!logs_player_parsers_agree(text))
			fail_msg("they differ on '%s'", text);
		accepted += text_quick_player(text, &(struct player){ 0 }) != NULL;
	}
	free(log.text);
	return (double)accepted / players;
}

static void expect_share(const char *path, int changes, double least)
{
	double share = compare_on(path, changes);

	assert_true(has_short_cut() ? share > least : share == 0);
}

TEST(a_servers_players_take_the_short_cut_to_the_same_result)
{
#if defined(__x86_64__) && defined(ENABLE_AVX2)
	assert_true(has_short_cut() || !__builtin_cpu_supports("avx2") ||
		!__builtin_cpu_supports("bmi2"));
#else
	assert_false(has_short_cut());
#endif
	expect_share(SAMPLE_LOGS "/formats/server19-v4.rcg.gz", 0, 0.95);
	expect_share(SAMPLE_LOGS "/formats/server19-v5.rcg.gz", 0, 0.95);
	expect_share(SAMPLE_LOGS "/odd/shoot-out.rcg.gz", 0, 0.95);
}

TEST(a_garbled_player_is_declined_or_read_the_same)
{
	expect_share(SAMPLE_LOGS "/formats/server19-v5.rcg.gz", 1, 0.1);
	expect_share(SAMPLE_LOGS "/odd/shoot-out.rcg.gz", 1, 0.1);
	expect_share(SAMPLE_LOGS "/odd/shoot-out.rcg.gz", 2, 0.01);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_servers_players_take_the_short_cut_to_the_same_result),
		cmocka_unit_test(a_garbled_player_is_declined_or_read_the_same),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
