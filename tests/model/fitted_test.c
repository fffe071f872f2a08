/* Model files: weights find their cues by name, and what cannot be run is refused. */
#include "model/fitted.h"

#include "base/embedded.h"
#include "model/part.h"
#include "support/test.h"

static struct fitted fitted, built_in;
static struct error err;

static bool parses(const char *parts)
{
	struct buffer text = { 0 };

	buffer_printf(&text, "onetwo-model 3\n%s\nend\n", parts);
	bool parsed = fitted_parse("m", text.text, NULL, &fitted, &err);

	free(text.text);
	return parsed;
}

static void assert_refused(const char *parts, const char *reason)
{
	assert_false(parses(parts));
	if (!strstr(err.text, reason))
		fail_msg("%s", err.text);
}

TEST(the_built_in_model_has_every_cue_of_the_program_and_no_other)
{
	struct buffer text = { 0 };

	fitted_write(&built_in, &text);
	assert_true(
		strncmp(text.text, embedded_find("src/model/builtin.model")->text, text.size) == 0);
	free(text.text);
}

TEST(no_two_cues_of_a_part_share_a_name)
{
	for (int index = 0; part_at(index); index++)
		for (int cue = 0; cue < part_cue_count(part_at(index)); cue++)
			assert_int_equal(
				part_find_cue(part_at(index), span_of(part_at(index)->cues[cue])),
				cue);
}

TEST(cues_may_come_in_any_order_be_missing_or_be_unknown)
{
	assert_true(parses("linear xg 3 gap 2 wind 7 base -1 linear luck 1 base 3"));
	assert_near(fitted.xg[XG_BASE], -1, 0);
	assert_near(fitted.xg[XG_GAP], 2, 0);
	assert_near(fitted.xg[XG_LOG_ANGLE], 0, 0);
	assert_string_equal(fitted.unused, "xg.wind, luck");
	assert_memory_equal(&fitted.hazard, &built_in.hazard, sizeof fitted.hazard);
}

/* Its output is 0.5 + 3 * (2 * time - margin), where that bracket is positive. */
static void print_network(const char *part, int units, int outputs, struct buffer *out)
{
	const char *const rows[] = { "bias 0", "time 2", "margin -1", "bias 0", "1" };

	buffer_printf(out, "network %s 2 %d 8 %d copies 1", part, units, outputs);
	for (int row = 0; row < 4 + units; row++) {
		buffer_printf(out, "\n%s", row < COUNT_OF(rows) ? rows[row] : "0");
		for (int unit = 1; unit < (row < 3 ? units : 8); unit++)
			buffer_puts(out, " 0");
	}
	for (int cell = 0; cell < 9 * outputs; cell++)
		buffer_puts(out, cell == 0 ? "\nbias 0.5" : cell == outputs ? " 3" : " 0");
}

TEST(a_narrower_network_with_fewer_cues_gives_its_own_answer)
{
	struct buffer text = { 0 };
	struct cues cues;

	for (int cue = 0; cue < CUES; cue++)
		cues.value[cue][0] = 1;
	cues.value[CUE_TIME][0] = 0.75F;
	print_network("attacker", 8, 1, &text);
	assert_true(parses(text.text));
	assert_near(logf(hazard_odds(&fitted.hazard, CAMP_ATTACKER, &cues, 0)), 2, 0.01);
	free(text.text);
}

TEST(what_cannot_be_run_is_refused)
{
	struct buffer wide = { 0 }, forked = { 0 };

	print_network("attacker", 2 * ATTACKER_UNITS, 1, &wide);
	print_network("attacker", 8, 2, &forked);
	assert_refused(wide.text, "m: line 2: this onetwo cannot run 'attacker' in that shape");
	assert_refused(forked.text, "in that shape");
	assert_refused("linear attacker 1 margin 1", "in that shape");
	assert_refused("linear xg 1 gap nan", "expected a number");
	assert_refused("linear xg -1", "expected a whole number");
	assert_refused("linear xg 1 1 2", "expected a name, found '1'");
	assert_refused("xg 1 2 3", "expected linear, network or end");
	free(wide.text);
	free(forked.text);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_built_in_model_has_every_cue_of_the_program_and_no_other),
		cmocka_unit_test(no_two_cues_of_a_part_share_a_name),
		cmocka_unit_test(cues_may_come_in_any_order_be_missing_or_be_unknown),
		cmocka_unit_test(a_narrower_network_with_fewer_cues_gives_its_own_answer),
		cmocka_unit_test(what_cannot_be_run_is_refused),
	};

	return fitted_load(NULL, &built_in, &err) ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
}
