/* The whole of libescape. Start reading at game.h. */
#ifndef ESCAPE_ESCAPE_H
#define ESCAPE_ESCAPE_H

#include <escape/game.h>
#include <escape/master.h>
#include <escape/nook.h>
#include <escape/profile.h>
#include <escape/result.h>
#include <escape/save.h>
#include <escape/table.h>
#include <escape/talk.h>
#include <escape/trials.h>
#include <escape/view.h>

#endif
