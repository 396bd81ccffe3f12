-- For all of the project's Lua: luacheck --config bindings/lua/.luacheckrc FILES
std = "luajit"
max_line_length = 100
files["**/examples/love"] = { std = "luajit+love" }
files["**/probe.lua"] = { globals = { "love" } }
