#include "server/recipe.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/span.h"
#include "server/server.h"

static const char COMPETITION_FORM[] = "./start 127.0.0.1 \"$PWD\" {number}";
static const char BLANKS[] = " \t\n";

static bool is_folder(const char *path)
{
	struct stat status;

	return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static bool holds(const char *folder, const char *name)
{
	char *path = memory_format("%s/%s", folder, name);
	bool exists = file_exists(path);

	free(path);
	return exists;
}

static bool read_folder(const char *folder, struct recipe *recipe, struct error *err)
{
	if (!holds(folder, "start") && !holds(folder, "start.sh"))
		return error_set(err,
			"%s: this folder has no script called start or start.sh; give the command "
			"that starts the team",
			folder);
	recipe->folder = memory_format("%s", folder);
	recipe->command =
		memory_format("%s", holds(folder, "start") ? COMPETITION_FORM : "./start.sh");
	return true;
}

static bool is_script(const char *path)
{
	FILE *file = file_open_regular(path);
	char start[sizeof "#!"];
	bool is = file &&
		((fgets(start, sizeof start, file) && strcmp(start, "#!") == 0) ||
			file_has_ending(path, ".sh"));

	if (file)
		fclose(file);
	return is;
}

/* Quotes, operators and the = of an option part words too. A team's name may equal its folder's. */
static bool names_a_file_from_here(const char *arguments, const char *folder)
{
	char *words = memory_format("%s", arguments), *rest = words;
	bool names = false;

	for (const char *word; (word = strsep(&rest, " \t\n'\"=;&|<>()"));)
		names |= *word != '/' && file_exists(word) && !holds(folder, word) &&
			(strchr(word, '/') || !is_folder(word));
	free(words);
	return names;
}

/* The first word as a shell reads it, if it is plain or quoted as a whole. `rest` follows it. */
static char *first_word(const char *command, const char **rest)
{
	const char *start = command + strspn(command, BLANKS);
	const char *quote = *start == '\'' || *start == '"' ? strchr(start + 1, *start) : NULL;
	int size = quote ? (int)(quote - ++start) : (int)strcspn(start, BLANKS);

	*rest = start + size + (quote != NULL);
	if (span_starts(span_of(start), "~/") && !quote && getenv("HOME"))
		return memory_format("%s%.*s", getenv("HOME"), size - 1, start + 1);
	return memory_format("%.*s", size, start);
}

static void read_script(const char *path, const char *arguments, struct recipe *recipe)
{
	const char *name = strrchr(path, '/') + 1;
	char *folder = memory_format("%.*s", (int)(name - path), path);

	if (strchr(name, '\'') || names_a_file_from_here(arguments, folder)) {
		free(folder);
		return;
	}
	recipe->folder = folder;
	recipe->command = strcmp(name, "start") == 0 && !arguments[strspn(arguments, BLANKS)]
		? memory_format("%s", COMPETITION_FORM)
		: memory_format("'./%s'%s", name, arguments);
}

bool recipe_read(const char *typed, struct recipe *recipe, struct error *err)
{
	const char *arguments = "";

	*recipe = (struct recipe){ 0 };
	if (is_folder(typed))
		return read_folder(typed, recipe, err);
	char *path = is_script(typed) ? memory_format("%s", typed) : first_word(typed, &arguments);

	if (strchr(path, '/') && is_script(path))
		read_script(path, arguments, recipe);
	if (!recipe->command)
		recipe->command = memory_format("%s", typed);
	free(path);
	return true;
}

void recipe_free(struct recipe *recipe)
{
	free(recipe->command);
	free(recipe->folder);
	*recipe = (struct recipe){ 0 };
}

bool recipe_is_per_agent(const char *command)
{
	return strstr(command, "{number}");
}

bool recipe_takes_port(const char *command)
{
	return strstr(command, "{port}");
}

char *recipe_fill(const char *command, int port, int number)
{
	const struct {
		const char *mark;
		int value;
	} places[] = { { "{port}", port + PORT_PLAYERS }, { "{coach_port}", port + PORT_COACHES },
		{ "{number}", number } };
	struct buffer filled = { 0 };

	buffer_puts(&filled, "");
	while (*command) {
		int i = 0;

		while (i < COUNT_OF(places) &&
			strncmp(command, places[i].mark, strlen(places[i].mark)) != 0)
			i++;
		if (i == COUNT_OF(places)) {
			buffer_append(&filled, command++, 1);
			continue;
		}
		buffer_printf(&filled, "%d", places[i].value);
		command += strlen(places[i].mark);
	}
	return filled.text;
}
