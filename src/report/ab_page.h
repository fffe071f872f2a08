/* The page of `ab`, and a playlist for each change. */
#ifndef ONETWO_REPORT_AB_PAGE_H
#define ONETWO_REPORT_AB_PAGE_H

#include "store/folder.h"
#include "verdicts/ab/account.h"

/* `forest` names the plot, or is NULL. `lacking` says why a playlist is missing, if one is. */
bool ab_page_write(const struct ab_account *account, const struct folder *folder,
	const char *forest, struct error *lacking, struct error *err);

#endif
