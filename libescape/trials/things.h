/* The things that several of the parlour's scenes show. */
#ifndef TRIALS_THINGS_H
#define TRIALS_THINGS_H

#include "core/sheet.h"
#include "trials/trial.h"

const char *name_tier(uint32_t tier);
const char *name_token(uint32_t token);

/* What a token does in an archetype's trial; or with a null archetype, anywhere. */
const char *describe_token(uint32_t token, const Archetype *archetype);

/* These describe a part for the caller to finish and add. */
Part picture_part(const char *kind, int number, const char *art, Box box, const char *label);
Part control_part(const char *kind, const char *label, Box box);
Part token_part(const char *kind, int number, uint32_t token, escape_point corner);
Part sign_part(const char *kind, escape_point corner, const char *label);
Part case_part(int kind, uint32_t tier, escape_point corner);

/* A button that acts as it goes down, because the moment matters. */
Part trigger_part(const char *kind, const char *label, const char *art);

/* A sign that is only scenery. */
void add_sign(ViewBuilder *view, const char *kind, escape_point corner, const char *label);

/* It goes on the case whose corner is given. */
void add_rosette(ViewBuilder *view, int kind, uint32_t tier, escape_point corner);

void add_plant(ViewBuilder *view, uint32_t growth, escape_point corner);

/* The keepsake of this number, counting from 0, as far as the fragments complete it. */
void add_keepsake(ViewBuilder *view, uint32_t number, uint32_t fragments, escape_point corner,
                  bool can_turn);

/* How many keepsakes there are before their pictures come round again. */
uint32_t keepsake_picture_count(void);

#endif
