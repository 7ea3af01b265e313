"""The native engine: a game's generated code, the runtime and the bots, compiled to machine code by LLVM."""
