"""The memory that translated code works in, which its caller supplies, so that nothing is allocated."""

# Its first words tell how a call ended. After them lie the lists that functions make, each after its length.
FAULTED = 0
FAULT_SITE = 1
# In a checked translation, the line at which a value left the subset.
STRAYED_AT = 2
FIRST_LIST = 3
