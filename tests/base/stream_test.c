/* Each test runs once for every inflater that is compiled in. */
#include "base/stream.h"
#include "math/random.h"
#include "support/logs.h"
#include "support/test.h"

struct reading {
	struct buffer lines; /* each ends in LF */
	struct error problem;
};

static struct buffer plain, packed;

static struct reading read_lines(
	const struct inflater *inflater, struct span bytes, long long most_bytes)
{
	struct reading reading = { 0 };
	FILE *file = logs_open(bytes);
	struct stream stream;

	stream_open_with(inflater, file, most_bytes, &stream);
	buffer_puts(&reading.lines, "");
	for (struct span line; stream_line(&stream, &line);) {
		buffer_append(&reading.lines, line.text, line.size);
		buffer_puts(&reading.lines, "\n");
	}
	reading.problem = stream.problem;
	stream_close(&stream);
	fclose(file);
	return reading;
}

static void expect(void **state, struct span bytes, const char *lines, const char *problem)
{
	struct reading reading = read_lines(*state, bytes, 1 << 30);

	assert_string_equal(reading.problem.text, problem);
	if (lines)
		assert_true(strcmp(reading.lines.text, lines) == 0);
	free(reading.lines.text);
}

TEST(gzip_and_plain_give_the_same_lines)
{
	expect(state, logs_span(&plain), plain.text, "");
	expect(state, logs_span(&packed), plain.text, "");
	expect(state, span_of("\xef\xbb\xbfx\r\n\ny"), "x\n\ny\n", "");
}

TEST(members_and_zeros_may_follow_but_nothing_else)
{
	struct buffer bytes = { 0 };

	logs_gzip(span_of("a\nb"), &bytes);
	logs_gzip(span_of(""), &bytes);
	logs_gzip(span_of("c\n"), &bytes);
	expect(state, logs_span(&bytes), "a\nbc\n", "");
	memset(buffer_extend(&bytes, 100000), 0, 100000);
	expect(state, logs_span(&bytes), "a\nbc\n", "");
	buffer_puts(&bytes, "more");
	expect(state, logs_span(&bytes), "a\nbc\n", "stray bytes follow the gzip stream");
	free(bytes.text);
}

TEST(a_cut_stream_gives_as_much_as_zlib_can_and_says_so)
{
	const struct inflater *zlib = inflaters;
	struct random random = { 3 };

	while (strcmp(zlib->name, "zlib") != 0)
		zlib++;
	for (int i = 0; i < 24; i++) {
		size_t size = i < 12 ? packed.size - 1 - (size_t)i
				     : 200 + (size_t)random_below(&random, (int)packed.size - 200);
		struct span cut = { packed.text, size };
		struct reading wanted = read_lines(zlib, cut, 1 << 30);

		assert_true(memcmp(wanted.lines.text, plain.text, wanted.lines.size - 1) == 0);
		expect(state, cut, wanted.lines.text, "the gzip stream has no end");
		free(wanted.lines.text);
	}
}

TEST(a_wrong_checksum_is_noticed)
{
	packed.text[packed.size - 6] ^= 1;
	expect(state, logs_span(&packed), plain.text, "the gzip data is corrupt");
	packed.text[packed.size - 6] ^= 1;
}

TEST(limits_end_the_stream)
{
	struct buffer bytes = { 0 };
	struct reading reading = read_lines(*state, logs_span(&packed), 1 << 20);

	assert_string_equal(reading.problem.text, "over the size limit of 1 MB");
	assert_true(reading.lines.size < plain.size);
	buffer_puts(&bytes, "a\n");
	memset(buffer_extend(&bytes, STREAM_LONGEST_LINE - 1), 'x', STREAM_LONGEST_LINE - 1);
	expect(state, logs_span(&bytes), NULL, "");
	buffer_puts(&bytes, "x\n");
	expect(state, logs_span(&bytes), "a\n", "over the limit of 1 MB for a line");
	free(reading.lines.text);
	free(bytes.text);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(gzip_and_plain_give_the_same_lines),
		cmocka_unit_test(members_and_zeros_may_follow_but_nothing_else),
		cmocka_unit_test(a_cut_stream_gives_as_much_as_zlib_can_and_says_so),
		cmocka_unit_test(a_wrong_checksum_is_noticed),
		cmocka_unit_test(limits_end_the_stream),
	};
	struct CMUnitTest all[2 * COUNT_OF(tests)];
	size_t count = 0;

	plain = logs_load(SAMPLE_LOGS "/formats/server19-v5.rcg.gz");
	logs_gzip(logs_span(&plain), &packed);
	for (const struct inflater *inflater = inflaters; inflater->name; inflater++)
		for (int i = 0; i < COUNT_OF(tests); i++) {
			all[count] = tests[i];
			all[count++].initial_state = (void *)inflater;
		}
	return _cmocka_run_group_tests("stream", all, count, NULL, NULL);
}
