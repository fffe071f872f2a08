/* The sections of a match's page, in their order. */
#ifndef ONETWO_REPORT_SECTIONS_H
#define ONETWO_REPORT_SECTIONS_H

#include "report/page.h"

/* Formation, defence, attacks and load. */
void sections_add_shape(struct page *page);

#endif
