/* cmocka, with the headers it needs first. */
#ifndef ONETWO_SUPPORT_TEST_H
#define ONETWO_SUPPORT_TEST_H

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

#define assert_near(value, expected, tolerance)                                                    \
	do {                                                                                       \
		double found_ = (value), wanted_ = (expected);                                     \
		if (!(fabs(found_ - wanted_) <= (tolerance)))                                      \
			fail_msg("%s is %.9g, not %.9g", #value, found_, wanted_);                 \
	} while (0)

/* A whole game with its .rcl. */
#define SAMPLE_GAME SAMPLE_LOGS "/games/20261226064714-Cyrus2DBase_3-vs-HELIOS_base_0"

#endif
