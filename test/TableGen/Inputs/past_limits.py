"""Prints records that go past each limit."""

DEPTH = 20000


def needs(condition):
    print(f"def : Semantics<[int_amdgcn_sin], [Needs<[HeapPtr], when = {condition}>]>;")


print('include "AMDGPUSemantics.td"')
needs("(all " * DEPTH + "V5" + ")" * DEPTH)

# Short to write, and vast when expanded.
print("def Level0 : NamedCondition<(all V5)>;")
for level in range(1, 7):
    below = ", ".join([f"Level{level - 1}"] * 50)
    print(f"def Level{level} : NamedCondition<(all {below})>;")
needs("(all Level6)")

needs("(any " + ", ".join(f'FunctionHas<"a{n}">' for n in range(9)) + ")")

print("def : Fold<" + "(int_amdgcn_sin " * DEPTH + "$x" + ")" * DEPTH + ", (Use $x)>;")
pattern = "$x"
for _ in range(4):
    pattern = f"(int_amdgcn_fmul_legacy (EitherOrder NaN, {pattern}))"
print(f"def : Fold<{pattern}, (Use $x)>;")
