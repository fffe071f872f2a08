#include <stdio.h>
#include <stdlib.h>

#include "base/array.h"
#include "base/buffer.h"
#include "base/number.h"
#include "math/random.h"
#include "support/test.h"

enum { ROOM = 40 };

/* How many bytes the scanner takes; -1 if none. */
static long scan(const char *text, double *value)
{
	char padded[ROOM + NUMBER_PADDING] = "";

	snprintf(padded, ROOM, "%s", text);
	const char *end = number_scan(padded, value);

	return end ? end - padded : -1;
}

static void expect_as_strtod(const char *text)
{
	char *end;
	double wanted = strtod(text, &end), found = 0;

	if (scan(text, &found) != (end == text ? -1 : end - text) ||
		(end != text && (found != wanted || signbit(found) != signbit(wanted))))
		fail_msg("'%s' gives %.17g, not %.17g", text, found, wanted);
}

TEST(printed_numbers_scan_exactly_as_by_strtod)
{
	struct random random = { 1 };
	char text[ROOM];

	for (int i = 0; i < 100000; i++) {
		double value =
			random_between(&random, -1, 1) * pow(10, random_below(&random, 16) - 7);

		snprintf(text, sizeof text, "%.*g%c12", 1 + random_below(&random, 10), value,
			" ),}"[random_below(&random, 4)]);
		expect_as_strtod(text);
	}
}

TEST(a_number_is_written_as_by_printf_but_never_as_minus_zero)
{
	struct buffer written = { 0 };
	char wanted[64];

	for (int decimals = 0; decimals <= 9; decimals++)
		for (long long digits = 0; digits < 100000000000000; digits += 1 + digits / 97)
			for (int sign = -1; sign <= 1; sign += 2) {
				double value = sign * ((double)digits + 0.25) / pow(10, decimals);

				snprintf(wanted, sizeof wanted, "%.*f", decimals,
					digits ? value : 0);
				written.size = 0;
				buffer_number(&written, value, decimals);
				assert_string_equal(written.text, wanted);
				assert_int_equal(written.size, strlen(wanted));
			}
	free(written.text);
}

TEST(a_cell_parses_exactly_as_by_strtod)
{
	static const char LETTERS[] = "00123456789012345678901234567899..-e";
	struct random random = { 3 };

	for (int i = 0; i < 100000; i++) {
		char text[20] = "", *end, *wanted_end;

		for (int n = random_below(&random, sizeof text); n-- > 0;)
			text[n] = LETTERS[random_below(&random, sizeof LETTERS - 1)];
		double found = number_parse(text, &end), wanted = strtod(text, &wanted_end);

		if (found != wanted || signbit(found) != signbit(wanted) || end != wanted_end)
			fail_msg("'%s' gives %.17g, not %.17g", text, found, wanted);
	}
}

TEST(jumbles_of_digits_and_signs_scan_as_by_strtod)
{
	static const char LETTERS[] = "0019..-/e)),\xff";
	struct random random = { 2 };
	char text[12] = "";

	for (int i = 0; i < 100000; i++) {
		for (size_t n = 0; n < sizeof text - 1; n++)
			text[n] = LETTERS[random_below(&random, sizeof LETTERS - 1)];
		expect_as_strtod(text);
	}
}

TEST(every_spelling_of_nan_and_infinity_is_taken_whole)
{
	static const char *const SPELLINGS[] = { "nan", "-nan", "inf", "-inf", "-nan(ind)",
		"-1.#IND", "1.#QNAN", "1.#INF00" };

	for (int i = 0; i < COUNT_OF(SPELLINGS); i++) {
		double value = 0;

		assert_int_equal(scan(SPELLINGS[i], &value), strlen(SPELLINGS[i]));
		assert_true(isnan(value) || isinf(value));
	}
}

TEST(counts_that_would_overflow_are_refused)
{
	int count = 0;
	uint32_t bits = 0;

	assert_non_null(number_scan_count("999999999", &count));
	assert_int_equal(count, 999999999);
	assert_null(number_scan_count("4294967297", &count));
	assert_non_null(number_scan_hex("8aF01", &bits));
	assert_int_equal(bits, 0x8af01);
	assert_null(number_scan_hex("100000001", &bits));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(printed_numbers_scan_exactly_as_by_strtod),
		cmocka_unit_test(a_number_is_written_as_by_printf_but_never_as_minus_zero),
		cmocka_unit_test(a_cell_parses_exactly_as_by_strtod),
		cmocka_unit_test(jumbles_of_digits_and_signs_scan_as_by_strtod),
		cmocka_unit_test(every_spelling_of_nan_and_infinity_is_taken_whole),
		cmocka_unit_test(counts_that_would_overflow_are_refused),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
