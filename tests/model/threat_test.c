/* What must hold of threat whatever it is fitted to. */
#include "replay/frame_threat.h"

#include "log/log.h"
#include "model/fitted.h"
#include "replay/build.h"
#include "support/test.h"

static struct fitted built_in;
static struct squad nobody;

static double threat_at(double x, double y, struct threat_form form)
{
	return threat_of_scene(
		&built_in, &(struct threat_scene){ { x, y }, &nobody, NOBODY, form, HOLD_SETTLED });
}

TEST(it_rises_towards_the_goal_and_the_centre_on_both_wings)
{
	const struct threat_form usual = { 0 };

	for (int x = -50; x < 50; x += 5)
		assert_true(threat_at(x + 5, 0, usual) > threat_at(x, 0, usual));
	assert_true(threat_at(45, 0, usual) > threat_at(45, 25, usual));
	assert_near(threat_at(40, 9, usual), threat_at(40, -9, usual), 1e-6);
}

TEST(it_follows_the_match_so_far)
{
	double usual = threat_at(0, 0, (struct threat_form){ 0 });

	assert_true(threat_at(0, 0, (struct threat_form){ .rout = 1 }) > usual);
	assert_true(threat_at(0, 0, (struct threat_form){ .slack = -1 }) < usual);
	assert_true(threat_at(0, 0, (struct threat_form){ .time_left = -1 }) < usual);
}

TEST(it_reads_no_later_frame)
{
	struct match match = { 0 };
	struct replay whole, cut;

	assert_true(log_read(SAMPLE_GAME ".rcg.gz", NULL, &match));
	replay_build(&match, &whole);
	for (int frame = 2500; frame > 0; frame -= 601) {
		double worth = worth_in_frame(&whole, &built_in, frame, SIDE_LEFT);

		match.frames.count = frame + 1;
		replay_build(&match, &cut);
		assert_near(worth_in_frame(&cut, &built_in, frame, SIDE_LEFT), worth, 0);
		replay_free(&cut);
	}
	replay_free(&whole);
	match_free(&match);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(it_rises_towards_the_goal_and_the_centre_on_both_wings),
		cmocka_unit_test(it_follows_the_match_so_far),
		cmocka_unit_test(it_reads_no_later_frame),
	};
	struct error err;

	squad_in_frame(&(struct frame){ 0 }, SIDE_RIGHT, SIDE_LEFT, &nobody);
	return fitted_load(NULL, &built_in, &err) ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
}
