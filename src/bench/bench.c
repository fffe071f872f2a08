#include "bench/bench.h"

#include "game/motion.h"

static void ask_predictors(
	const struct replay *replay, const struct fitted *fitted, struct bench_flight *flight)
{
	struct scene scene;

	scene_from_frame(replay, flight->frame, flight->player, &scene);
	for (enum predictor_kind kind = 0; kind < PREDICTOR_KINDS; kind++) {
		struct prediction prediction;

		predict(&(struct predictor){ kind, fitted }, &scene, &prediction);
		flight->answers[kind] = (struct predictor_answer){
			.p_lost = prediction.p_lost,
			.steps = prediction.player == NOBODY
				? 0
				: prediction.chances[prediction.player].steps,
			.player = prediction.player,
			.says_player = true,
		};
	}
}

void bench_gather(
	const struct replay *replay, const struct fitted *fitted, struct bench_flights *flights)
{
	const struct match *match = replay->match;

	ARRAY_EACH (flight, &replay->flights) {
		const struct frame *frame = match_frame(match, flight->frame);
		struct bench_flight row = {
			.frame = flight->frame,
			.cycle = frame->cycle,
			.player = flight->player,
			.next_player = flight_taker(replay, flight),
			.steps = flight->end_frame - flight->frame,
			.is_standard = flight_is_scored(replay, flight),
			.ball_decay = match->physics.ball_decay,
			.ball = frame->ball,
			.ball_vel = frame->ball_vel,
		};

		if (row.next_player != NOBODY) {
			row.played_at = match_frame(match, flight->end_frame - 1)->ball;
			ask_predictors(replay, fitted, &row);
		}
		ARRAY_PUSH(&flights->list, row);
	}
}

double bench_metres_off(const struct bench_flight *flight, const struct predictor_answer *answer)
{
	if (isnan(answer->steps))
		return NAN;
	double coast = motion_coast(flight->ball_decay, (int)lround(answer->steps) - 1);

	return vec_distance(vec_step(flight->ball, flight->ball_vel, coast), flight->played_at);
}

const char *bench_predictor_name(int predictor)
{
	return predictor == BENCH_OWN ? "own" : predict_name((enum predictor_kind)predictor);
}
