#include "log/batch/input.h"

#include "base/digest.h"
#include "base/file.h"
#include "base/memory.h"
#include "log/log.h"

static void read_member(struct log_member *member, bool is_rcg, struct match *match)
{
	const char *name = log_file_name(member->name),
		   *archive = log_file_name(member->archive->path);
	struct error problem = { "" };

	if (member->is_lost) {
		match_report(match, is_rcg ? MATCH_FAILED : MATCH_PARTIAL, "%s: %s: %s", archive,
			name, member->damage);
		return;
	}
	FILE *file = member_open(member, &problem);

	if (is_rcg)
		log_read_rcg(file, name, match);
	else
		log_read_rcl(file, name, match);
	fclose(file);
	if (member->damage || problem.text[0])
		match_report(match, MATCH_PARTIAL, "%s: %s: %s", archive, name,
			member->damage ? member->damage : problem.text);
}

bool input_read(const struct input *input, bool with_commands, struct match *match)
{
	if (input->damage) {
		match_init(match);
		match_report(
			match, MATCH_FAILED, "%s: %s", log_file_name(input->rcg), input->damage);
	} else if (input->rcg_member) {
		match_init(match);
		read_member(input->rcg_member, true, match);
		if (with_commands && input->rcl_member && match->status != MATCH_FAILED)
			read_member(input->rcl_member, false, match);
		input_skip(input);
	} else {
		log_read(input->rcg, with_commands ? input->rcl : NULL, match);
	}
	match->name = memory_format("%s", input->name);
	return match->status != MATCH_FAILED;
}

void input_skip(const struct input *input)
{
	if (input->rcg_member)
		member_pass(input->rcg_member);
	if (input->rcl_member)
		member_pass(input->rcl_member);
}

/* By content, since copies and checkouts change a file's times. Messages hold its name. */
static bool digest_log(const char *path, const struct log_member *member, uint64_t *digest)
{
	digest_text(log_file_name(path), digest);
	if (!member)
		return strcmp(path, "-") != 0 && digest_file(path, digest);
	digest_word(member->digest, digest);
	return !member->damage;
}

bool input_digest(const struct input *input, uint64_t *digest)
{
	digest_text(input->name, digest);
	return !input->damage && digest_log(input->rcg, input->rcg_member, digest) &&
		(!input->rcl || digest_log(input->rcl, input->rcl_member, digest));
}

void input_read_opening(const struct input *input, int frames, struct match *match)
{
	struct error ignored;
	FILE *file = NULL;

	match_init(match);
	if (input->rcg_member && !input->rcg_member->is_lost)
		file = member_open(input->rcg_member, &ignored);
	else if (!input->rcg_member && !input->damage && strcmp(input->rcg, "-") != 0)
		file = file_open_regular(input->rcg);
	if (file) {
		log_read_opening(file, frames, match);
		fclose(file);
	}
	input_skip(input);
}
