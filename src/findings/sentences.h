/* Findings, and what they rest on, as plain text. "We" are the scope's team. */
#ifndef ONETWO_FINDINGS_SENTENCES_H
#define ONETWO_FINDINGS_SENTENCES_H

#include "base/buffer.h"
#include "findings/findings.h"

/* Each appends to `out`. */

/* "We lost the ball from 9 of 10 corners (90%), the opponents from 1 of 8 (12%)." */
void sentence_finding(const struct scope *scope, const struct finding *finding, struct buffer *out);

/* The team, and the opponent that it is narrowed to. */
void sentence_title(const struct scope *scope, struct buffer *out);

/* "14 games: 4 won, 2 drawn, 8 lost; goals 73–46." */
void sentence_record(const struct scope *scope, struct buffer *out);

/* How many games were left out and why; nothing if none was. */
void sentence_left_out(const struct scope *scope, struct buffer *out);

/* Why a search found nothing. */
const char *sentence_no_findings(const struct scope *scope);

#endif
