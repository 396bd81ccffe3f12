rockspec_format = "3.0"
package = "escapetogether"
version = "1.0.0-1"

-- It is installed from this folder, with `luarocks make`, which fetches nothing.
source = { url = "file://." }

description = {
    summary = "EscapeTogether's games, for LuaJIT and LÖVE",
    detailed = "Story, Trials and Nook, through LuaJIT's FFI. It needs libescape 1 when it runs.",
    license = "MIT",
}

dependencies = { "lua == 5.1" }

build = {
    type = "builtin",
    modules = {
        ["escapetogether.action"] = "escapetogether/action.lua",
        ["escapetogether.check"] = "escapetogether/check.lua",
        ["escapetogether.constants"] = "escapetogether/constants.lua",
        ["escapetogether.declarations"] = "escapetogether/declarations.lua",
        ["escapetogether.game"] = "escapetogether/game.lua",
        ["escapetogether.init"] = "escapetogether/init.lua",
        ["escapetogether.ladder"] = "escapetogether/ladder.lua",
        ["escapetogether.language"] = "escapetogether/language.lua",
        ["escapetogether.library"] = "escapetogether/library.lua",
        ["escapetogether.master"] = "escapetogether/master.lua",
        ["escapetogether.names"] = "escapetogether/names.lua",
        ["escapetogether.nook"] = "escapetogether/nook.lua",
        ["escapetogether.profile"] = "escapetogether/profile.lua",
        ["escapetogether.replay"] = "escapetogether/replay.lua",
        ["escapetogether.setup"] = "escapetogether/setup.lua",
        ["escapetogether.standings"] = "escapetogether/standings.lua",
        ["escapetogether.status"] = "escapetogether/status.lua",
        ["escapetogether.talk"] = "escapetogether/talk.lua",
        ["escapetogether.view"] = "escapetogether/view.lua",
        ["escapetogether.vocabulary"] = "escapetogether/vocabulary.lua",
    },
}
