#include "play/fitted.h"

bool fitted_load(const char *path, struct fitted *fitted, struct error *err)
{
	*fitted = (struct fitted){ .threat = { { 2.0, -0.03, -1.0 } } };
	return !path || error_set(err, "%s: model files are not read yet", path);
}
