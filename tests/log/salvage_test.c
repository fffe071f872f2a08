/* Damaged logs: seeded properties over every generation, and the words for each kind of damage. */
#include "math/random.h"
#include "support/logs.h"
#include "support/test.h"

enum { SAMPLES = 7, FRAMES = 30, ROUNDS = 60 };

/* The start of a sample log. */
static struct sample {
	const char *name;
	bool is_binary;
	struct buffer bytes;
	size_t first_frame_end;
	struct match whole;
} samples[SAMPLES] = { { .name = "server19-v1", .is_binary = true },
	{ .name = "server19-v2", .is_binary = true }, { .name = "server19-v3", .is_binary = true },
	{ .name = "server19-v4" }, { .name = "server19-v5" }, { .name = "server18-json" },
	{ .name = "server19-json" } };

/* The shortest start of the log that has this many frames. */
static size_t size_with_frames(const struct buffer *bytes, int frames)
{
	size_t low = 0, high = bytes->size;

	while (low < high) {
		size_t middle = (low + high) / 2;
		struct match match;

		logs_read_rcg((struct span){ bytes->text, middle }, &match);
		if (match.frames.count < frames)
			low = middle + 1;
		else
			high = middle;
		match_free(&match);
	}
	return low;
}

static int load_samples(void **state)
{
	char path[4096];

	(void)state;
	for (struct sample *sample = samples; sample < samples + SAMPLES; sample++) {
		snprintf(path, sizeof path, "%s/formats/%s.rcg.gz", SAMPLE_LOGS, sample->name);
		sample->bytes = logs_load(path);
		sample->bytes.size = size_with_frames(&sample->bytes, FRAMES);
		sample->first_frame_end = size_with_frames(&sample->bytes, 1);
		logs_read_rcg(logs_span(&sample->bytes), &sample->whole);
		assert_int_equal(sample->whole.frames.count, FRAMES);
	}
	return 0;
}

static bool is_same_frame(const struct frame *a, const struct frame *b)
{
	for (int i = 0; i < MATCH_PLAYERS; i++)
		if (vec_distance(a->players[i].pos, b->players[i].pos) != 0 ||
			a->players[i].state != b->players[i].state ||
			a->players[i].stamina != b->players[i].stamina)
			return false;
	return a->cycle == b->cycle && vec_distance(a->ball, b->ball) == 0;
}

static void expect_prefix(const struct match *part, const struct match *whole)
{
	assert_null(logs_broken_promise(part));
	assert_true(part->frames.count <= whole->frames.count);
	for (int i = 0; i < part->frames.count; i++) {
		assert_true(is_same_frame(match_frame(part, i), match_frame(whole, i)));
		assert_int_equal(match_frame(part, i)->mode.kind, match_frame(whole, i)->mode.kind);
		assert_false(match_frame(part, i)->after_gap);
	}
}

static size_t place_in_frames(const struct sample *sample, struct random *random)
{
	return sample->first_frame_end +
		(size_t)random_below(random, (int)(sample->bytes.size - sample->first_frame_end));
}

TEST(any_prefix_of_a_log_gives_a_prefix_of_its_frames)
{
	struct random random = { 4 };
	struct match match;

	for (const struct sample *sample = samples; sample < samples + SAMPLES; sample++) {
		int frames = 0, damaged = 0;

		for (size_t size = 0; size < sample->bytes.size; size +=
			1 + (size_t)random_below(&random, 2 * (int)sample->bytes.size / ROUNDS)) {
			logs_read_rcg((struct span){ sample->bytes.text, size }, &match);
			expect_prefix(&match, &sample->whole);
			assert_true(match.frames.count >= frames);
			frames = match.frames.count;
			damaged += match.status != MATCH_OK;
			match_free(&match);
		}
		assert_true(damaged > ROUNDS / 2);
	}
}

TEST(padding_after_a_cut_adds_no_frame_and_is_always_noticed)
{
	struct random random = { 5 };
	struct match cut, padded;

	for (int round = 0; round < SAMPLES * ROUNDS; round++) {
		const struct sample *sample = &samples[round % SAMPLES];
		size_t padding = round < SAMPLES ? 3 << 20 : 4096;
		struct buffer bytes = { 0 };

		buffer_append(&bytes, sample->bytes.text, place_in_frames(sample, &random));
		logs_read_rcg(logs_span(&bytes), &cut);
		memset(buffer_extend(&bytes, padding), 0, padding);
		logs_read_rcg(logs_span(&bytes), &padded);
		expect_prefix(&padded, &sample->whole);
		assert_int_equal(padded.status, MATCH_PARTIAL);
		/* The zeros may complete a binary frame's unused end. */
		assert_in_range(padded.frames.count, cut.frames.count,
			cut.frames.count + sample->is_binary);
		match_free(&cut);
		match_free(&padded);
		free(bytes.text);
	}
}

TEST(a_cut_gzip_stream_gives_a_prefix_and_is_always_noticed)
{
	struct random random = { 6 };
	struct match match;

	for (const struct sample *sample = samples; sample < samples + SAMPLES; sample++) {
		struct buffer packed = { 0 };

		logs_gzip(logs_span(&sample->bytes), &packed);
		for (size_t size = packed.size - 1; size > 2;
			size = size * (size_t)random_between(&random, 70, 99) / 100) {
			logs_read_rcg((struct span){ packed.text, size }, &match);
			expect_prefix(&match, &sample->whole);
			assert_non_null(strstr(match.message.text, "the gzip stream has no end"));
			assert_true(size < packed.size - 1 || match.frames.count == FRAMES);
			match_free(&match);
		}
		free(packed.text);
	}
}

/* Returns how many are missing. Each frame is an original one, and marked if it follows a loss. */
static int count_lost_frames(const struct match *match, const struct match *whole)
{
	int original = 0;

	ARRAY_EACH (frame, &match->frames) {
		int expected = original;

		while (original < FRAMES && !is_same_frame(frame, match_frame(whole, original)))
			original++;
		assert_true(original < FRAMES);
		assert_true(original == expected || frame->after_gap);
		original++;
	}
	return FRAMES - match->frames.count;
}

TEST(noise_in_the_middle_costs_only_the_frame_it_hits)
{
	enum { NOISE = 150 };
	struct random random = { 7 };
	struct match match;

	for (int round = 0; round < SAMPLES * ROUNDS; round++) {
		const struct sample *sample = &samples[round % SAMPLES];
		size_t place = place_in_frames(sample, &random);
		struct buffer bytes = { 0 };

		buffer_append(&bytes, sample->bytes.text, place);
		for (int i = 0; i < NOISE; i++)
			*buffer_extend(&bytes, 1) = (char)random_bits(&random);
		buffer_append(&bytes, sample->bytes.text + place, sample->bytes.size - place);
		logs_read_rcg(logs_span(&bytes), &match);
		if (match.status != MATCH_PARTIAL)
			fail_msg("%s: noise at byte %zu went unnoticed", sample->name, place);
		assert_in_range(count_lost_frames(&match, &sample->whole), 0, 1);
		match_free(&match);
		free(bytes.text);
	}
}

TEST(no_scrambling_breaks_a_promise)
{
	static const char LETTERS[] = "()[]{}\",:.-e9x \n\0\xff";
	struct random random = { 8 };
	struct match match;

	for (int round = 0; round < SAMPLES * ROUNDS; round++) {
		const struct buffer *original = &samples[round % SAMPLES].bytes;
		struct buffer bytes = { 0 };

		buffer_append(&bytes, original->text, original->size);
		for (int i = 1 << random_below(&random, 10); i > 0; i--)
			bytes.text[random_below(&random, (int)bytes.size)] =
				LETTERS[random_below(&random, sizeof LETTERS - 1)];
		logs_read_rcg(logs_span(&bytes), &match);
		assert_null(logs_broken_promise(&match));
		match_free(&match);
		free(bytes.text);
	}
}

#define SHOW "(show 1 ((b) 0 0 0 0) ((l 1) 0 0x1 0 0 0 0 0 0 (c 0)))"
#define JSON_SHOW "{\"show\":{\"time\":1,\"ball\":{\"x\":0,\"y\":0},\"players\":[]}}"

TEST(the_message_names_file_place_and_cause)
{
	static const struct {
		const char *log;
		enum match_status status;
		int frames;
		const char *message;
	} CASES[] = {
		{ "", MATCH_FAILED, 0, "x.rcg: the file is empty" },
		{ "hello\n", MATCH_FAILED, 0,
			"x.rcg: not a game log: it starts with no known .rcg header" },
		{ "0,1\tRecv A_1: (init A)\n", MATCH_FAILED, 0,
			"x.rcg: a command log (.rcl), not a game log (.rcg)" },
		{ "ULG5\n(team 1 A B 0 0)\n", MATCH_FAILED, 0, "x.rcg: the log holds no frame" },
		{ "ULG5\n" SHOW "\n(show 2 ((b) 0 0 0 0)", MATCH_PARTIAL, 1,
			"x.rcg: line 3: the file ends in mid-record" },
		{ "ULG5\n(show 1 ((b) 0 0 (msg 1 1 \"(a)\")\n" SHOW, MATCH_PARTIAL, 1,
			"x.rcg: line 2: a garbled frame" },
		{ "ULG5\n(show 1 ((b) 0 " SHOW "\n", MATCH_PARTIAL, 1,
			"x.rcg: line 2: a garbled frame" },
		{ "ULG5\n(shoe 1 ((b) 0 0 0 0))\n" SHOW "\n?\n" SHOW, MATCH_PARTIAL, 2,
			"x.rcg: line 2: a garbled line (and in 1 more place)" },
		{ "JSON\n[\n" JSON_SHOW ",\n{\"show\":{\"ti\n" JSON_SHOW "]", MATCH_PARTIAL, 2,
			"x.rcg: line 4: a garbled record: a string has no closing quote" },
		{ "[" JSON_SHOW ",\n", MATCH_OK, 1, "x.rcg: line 1: the closing ] is missing" },
		{ "[{\"a\":[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[", MATCH_FAILED, 0,
			"x.rcg: line 1: over the limit of 32 levels of JSON nesting" },
		{ "ULG\3\7\7", MATCH_FAILED, 0, "x.rcg: byte 4: a record of no known kind" },
	};
	struct match match;

	for (int i = 0; i < COUNT_OF(CASES); i++) {
		logs_read_rcg(span_of(CASES[i].log), &match);
		assert_string_equal(match.message.text, CASES[i].message);
		assert_int_equal(match.status, CASES[i].status);
		assert_int_equal(match.frames.count, CASES[i].frames);
		match_free(&match);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(any_prefix_of_a_log_gives_a_prefix_of_its_frames),
		cmocka_unit_test(padding_after_a_cut_adds_no_frame_and_is_always_noticed),
		cmocka_unit_test(a_cut_gzip_stream_gives_a_prefix_and_is_always_noticed),
		cmocka_unit_test(noise_in_the_middle_costs_only_the_frame_it_hits),
		cmocka_unit_test(no_scrambling_breaks_a_promise),
		cmocka_unit_test(the_message_names_file_place_and_cause),
	};

	return cmocka_run_group_tests(tests, load_samples, NULL);
}
