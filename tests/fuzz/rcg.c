/* An .rcg. Its seeds lead it to one parser: the targets text, json and binary are all this file. */
#include "base/stream.h"
#include "fuzz/fuzz.h"

/* Whatever the short cut accepts as a player, the general parser must read the same way. */
static void compare_parsers(struct span text)
{
	struct buffer padded = { 0 };

	buffer_append(&padded, text.text, text.size);
	memset(buffer_extend(&padded, STREAM_PADDING), 0, STREAM_PADDING);
	for (const char *at = padded.text; (at = strstr(at, "((")) && (at = strchr(at, ')'));)
		fuzz_demand(logs_player_parsers_agree(at + 1), "both player parsers agree");
	free(padded.text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct match match;

	logs_read_rcg((struct span){ (const char *)data, size }, &match);
	fuzz_check(&match);
	compare_parsers((struct span){ (const char *)data, size });
	match_free(&match);
	return 0;
}
