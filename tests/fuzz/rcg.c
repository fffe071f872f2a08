/* An .rcg. Its seeds lead it to one parser: the targets text, json and binary are all this file. */
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct match match;

	logs_read_rcg((struct span){ (const char *)data, size }, &match);
	fuzz_check(&match);
	match_free(&match);
	return 0;
}
