/* Loading a model inside another program: its memory and its locale are not ours to rule. */
#include "library/model.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

/* `text` has room for FITTED_LARGEST_FILE bytes and one more. */
static bool read_text(const char *path, char *text, struct error *err)
{
	FILE *file = fopen(path, "re");

	if (!file)
		return error_system(err, path, "open");
	size_t size = fread(text, 1, FITTED_LARGEST_FILE + 1, file);
	bool read = !ferror(file) || error_system(err, path, "read");

	fclose(file);
	if (size > FITTED_LARGEST_FILE)
		return error_set(
			err, "%s: larger than the limit of %d bytes", path, FITTED_LARGEST_FILE);
	text[size] = '\0';
	return read;
}

struct onetwo_model *onetwo_model_load(const char *path, char *message, size_t size)
{
	struct onetwo_model *model = malloc(sizeof *model);
	char *text = malloc(FITTED_LARGEST_FILE + 1);
	locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
	struct error err = { "out of memory" };
	bool loaded = false;

	if (model && text && plain) {
		locale_t callers = uselocale(plain);

		physics_defaults(&model->defaults);
		loaded = (!path || read_text(path, text, &err)) &&
			fitted_parse(path, text, NULL, &model->fitted, &err);
		uselocale(callers);
	}
	if (plain)
		freelocale(plain);
	free(text);
	if (loaded)
		return model;
	snprintf(message, size, "%s", err.text);
	free(model);
	return NULL;
}

void onetwo_model_free(struct onetwo_model *model)
{
	free(model);
}
