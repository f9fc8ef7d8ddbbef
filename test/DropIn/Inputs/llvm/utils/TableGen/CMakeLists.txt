# The mock has no generator of its own.
