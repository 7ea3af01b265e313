"""The native engine: a game's generated code and the portable modules, compiled to machine code by LLVM."""
