"""Seeded HLSL compute shaders that choose between buffers and between fields.

Every index is masked and all arithmetic is unsigned, and floats are finite and only
copied, so each shader has one right result. mock_resources.c holds the resources that they declare.
"""

import random

PROLOGUE = """\
typedef unsigned int uint;
typedef vector<uint, 4> uint4;
struct S { uint a; uint b; uint c; uint list[4]; };
RWStructuredBuffer<S> P : register(u0);
RWStructuredBuffer<S> Q : register(u1);
RWStructuredBuffer<S> R : register(u2);
RWBuffer<uint> U : register(u3);
RWBuffer<uint> V : register(u4);
RWBuffer<uint4> T : register(u5);
RWBuffer<uint4> W : register(u6);
cbuffer C : register(b0) { uint ca; uint cb; uint4 cv; uint clist[3]; };
"""

SIZES = """\
typedef unsigned short u16;
typedef unsigned long u64;
struct Pair { uint low; float high; };
struct Mixed { u16 h[3]; half g; u64 l; double d; Pair p; uint4 v; };
RWBuffer<vector<u16, 4> > H : register(u11);
RWBuffer<vector<half, 4> > G : register(u12);
RWBuffer<vector<float, 4> > F : register(u13);
RWBuffer<vector<u64, 2> > D : register(u14);
RWBuffer<vector<double, 2> > E : register(u15);
RWBuffer<u64> K : register(u16);
RWStructuredBuffer<Mixed> X : register(u17);
RWStructuredBuffer<Mixed> Y : register(u18);
cbuffer Z : register(b1) {
  u16 cs; vector<u16, 4> ch; vector<u64, 2> cl; vector<float, 4> cf[2];
};
#define AS __builtin_bit_cast
"""

# For each type of float, the integer of its size and a mask that keeps it finite.
FLOATS = {
    "half": ("u16", "0xbfff"),
    "float": ("uint", "0xbfffffff"),
    "double": ("u64", "0xbffffffffffffffful"),
}

FEATURES = frozenset(
    {
        "typed",  # RWBuffer, of scalars and of vectors
        "cbuffer",
        "member-index",  # a dynamic index into an array member
        "row-index",  # the same in the cbuffer
        "variables",  # local variables and arrays of buffers
        "resource-array",
        "barrier",
        "sizes",  # 16-bit, 64-bit and float elements, and copies of structs
    }
)


class Shader:
    def __init__(self, seed, features=FEATURES):
        self.random = random.Random(seed)
        self.features = features
        self.buffers = ["P", "Q", "R"]
        self.loops = 0

    def pick(self, *options):
        """Each option is a function, or a feature and a function."""
        pairs = [o if isinstance(o, tuple) else (None, o) for o in options]
        allowed = [f for needs, f in pairs if not needs or needs in self.features]
        return self.random.choice(allowed)()

    def number(self, limit):
        return self.random.randrange(limit)

    def index(self):
        return self.random.choice(["i", "i", "x & 3", "y & 3", str(self.number(4))])

    def condition(self):
        name = self.random.choice("xyi")
        return self.random.choice(
            [f"{name} & {1 << self.number(3)}", f"({name} & 7) > {self.number(7)}"]
        )

    def element(self, names):
        return f"{self.random.choice(names)}[{self.index()}]"

    def field(self):
        return self.random.choice(["a", "b", "c", f"list[{self.number(4)}]"])

    def component(self):
        return self.random.choice("xyzw")

    def place(self):
        return self.pick(
            lambda: f"{self.element(self.buffers)}.{self.field()}",
            lambda: f"{self.element(self.buffers)}.{self.field()}",
            lambda: f"P[i].{self.field()}",
            ("member-index", lambda: f"{self.element(self.buffers)}.list[y & 3]"),
            ("typed", lambda: self.element("UV")),
            ("typed", lambda: f"{self.element('TW')}.{self.component()}"),
            ("typed", lambda: f"{self.element('TW')}[x & 3]"),
            lambda: f"own[{self.index()}]",
            ("resource-array", lambda: f"{self.element('A')}[{self.index()}]"),
        )

    def constant(self):
        return self.pick(
            lambda: self.random.choice(["ca", "cb"]),
            lambda: f"cv.{self.component()}",
            lambda: f"clist[{self.number(3)}]",
            ("row-index", lambda: "clist[x & 1]"),
        )

    def lane(self, count):
        fixed = "." + self.random.choice("xyzw"[:count])
        return self.random.choice([fixed, fixed, f"[y & {count - 1}]"])

    def sized_place(self):
        """A scalar that can be assigned, and its type."""
        mixed = self.element("XY")
        return self.pick(
            lambda: (self.element("H") + self.lane(4), "u16"),
            lambda: (self.element("G") + self.lane(4), "half"),
            lambda: (self.element("F") + self.lane(4), "float"),
            lambda: (self.element("D") + self.lane(2), "u64"),
            lambda: (self.element("E") + self.lane(2), "double"),
            lambda: (self.element("TW") + self.lane(4), "uint"),
            lambda: (self.element("K"), "u64"),
            lambda: (f"{mixed}.h[{self.random.choice(['0', '2', 'x & 1'])}]", "u16"),
            lambda: (f"{mixed}.v{self.lane(4)}", "uint"),
            lambda: self.random.choice(
                [(f"{mixed}.g", "half"), (f"{mixed}.l", "u64"), (f"{mixed}.d", "double")]
            ),
        )

    def sized_constant(self):
        return self.pick(
            lambda: ("ch" + self.lane(4), "u16"),
            lambda: ("cl" + self.lane(2), "u64"),
            lambda: ("cv" + self.lane(4), "uint"),
            lambda: (f"cf[{self.number(2)}]{self.lane(4)}", "float"),
            ("row-index", lambda: (f"cf[x & 1]{self.lane(4)}", "float")),
        )

    def part(self):
        """Some bits of a scalar, which invites the optimizer to load only those."""
        text, kind = self.pick(self.sized_place, self.sized_place, self.sized_constant)
        if kind in FLOATS:
            text, kind = f"AS({FLOATS[kind][0]}, ({kind}){text})", FLOATS[kind][0]
        shift = self.random.choice({"u16": [0, 8], "uint": [0, 16], "u64": [0, 32, 48]}[kind])
        return f"(uint)({self.random.choice(['u16', 'uint'])})({text} >> {shift})"

    def neighbours(self, vector):
        first = self.number(3)
        return [f"{vector}.{name}" for name in "xyzw"[first:][:2]]

    def sized_value(self):
        def joined(vector):
            low, high = self.neighbours(vector)
            return f"((uint){low} | (uint){high} << 16)"

        def recast(kind, count, whole):
            return f"(uint)AS(vector<{kind}, {count}>, {whole}){self.lane(count)}"

        return self.pick(
            self.part,
            self.part,
            lambda: self.choice(self.part),
            lambda: joined(self.random.choice([self.element("H"), "ch"])),
            lambda: recast("uint", 4, self.random.choice([self.element("DEF"), "cl"])),
            lambda: recast("uint", 2, self.random.choice([self.element("HGK"), "ch"])),
            lambda: recast("u16", 4, self.element("GK")),
        )

    def sized_statement(self):
        def assign():
            text, kind = self.sized_place()
            bits = "((u64)x << 32 | y)"
            if kind not in FLOATS:
                return f"{text} = ({kind}){bits};"
            integer, mask = FLOATS[kind]
            return f"{text} = AS({kind}, ({integer})({bits} & {mask}));"

        def halves():
            low, high = self.neighbours(self.element("H"))
            return f"{low} = (u16)x; {high} = (u16)(x >> 16);"

        def on_byte():
            byte = f"({self.part()} & 255)"
            cases = "".join(f" case {n}: x += y << {n % 7}; break;" for n in (1, 77, 200))
            return f"switch {byte} {{{cases} default: y += 3; }}"

        to, source = self.element("XY"), self.element("XY")
        return self.pick(
            lambda: f"x += {self.sized_value()};",
            lambda: f"y ^= {self.sized_value()};",
            lambda: f"x ^= {self.sized_value()};",
            assign,
            assign,
            halves,
            on_byte,
            lambda: f"{to} = {source};",
            lambda: f"{to}.p = {source}.p;",
            lambda: f"{to} = (Mixed)0;",
            lambda: f"{{ Mixed m = {source}; m.l += x; {to} = m; }}",
            lambda: f"{self.element('D')} = AS(vector<u64, 2>, {self.element('TF')});",
            lambda: f"{self.element('K')} = AS(u64, {self.element('HG')});",
        )

    def choice(self, operand):
        return f"(({self.condition()}) ? {operand()} : {operand()})"

    def value(self):
        return self.pick(
            lambda: f"x + {self.number(9)}",
            lambda: "x ^ y",
            self.place,
            lambda: self.choice(self.place),
            lambda: self.choice(lambda: self.choice(self.place)),
            ("cbuffer", self.constant),
            ("cbuffer", lambda: self.choice(self.constant)),
        )

    def arms(self, count, depth):
        """Alike at their ends, which invites the optimizer to merge them."""
        end = self.pick(
            lambda: lambda: f"{self.place()} = x;",
            lambda: lambda: f"{self.place()} += y;",
            lambda: lambda: f"y = {self.place()};",
            ("cbuffer", lambda: lambda: f"y = {self.constant()};"),
            ("sizes", lambda: self.sized_statement),
        )
        return [f"{{ {self.block(depth + 1, 2)} {end()} }}" for _ in range(count)]

    def branch(self, depth):
        first, second = self.arms(2, depth)
        return f"if ({self.condition()}) {first} else {second}"

    def switch(self, depth):
        labels = ["case 0", "case 1", "case 2", "default"]
        cases = zip(labels, self.arms(4, depth))
        return "switch (x & 3) {" + "".join(f" {k}: {v} break;" for k, v in cases) + "}"

    def loop(self, depth):
        self.loops += 1
        n = f"n{self.loops}"
        body = self.statement(depth + 1) + self.statement(depth + 1)
        return f"for (uint {n} = y & 3; {n} != 0; --{n}) {{ {body} x += {n}; }}"

    def statement(self, depth):
        simple = [
            lambda: f"x += {self.value()};",
            lambda: f"y ^= {self.value()};",
            lambda: f"{self.place()} = {self.value()};",
            ("variables", lambda: f"M = {self.random.choice('PQR')};"),
            ("variables", lambda: f"L[{self.number(2)}] = {self.random.choice('PQR')};"),
            ("variables", lambda: f"x += L[y & 1][{self.index()}].{self.field()};"),
            ("typed", lambda: f"{self.element('TW')} = {self.element('TW')} + x;"),
            ("typed", lambda: f"{self.element('TW')}.zy = {self.element('TW')}.xw;"),
            ("variables", lambda: "{ RWStructuredBuffer<S> N = M; M = L[0]; L[0] = N; }"),
        ]
        simple += [("sizes", self.sized_statement)] * 6
        if depth == 0 and "barrier" in self.features and self.number(6) == 0:
            return "__builtin_hlsl_group_memory_barrier_with_group_sync();"
        if depth >= 2 or self.number(depth + 2) > 0:
            return self.pick(*simple)
        kinds = [self.branch, self.branch, self.switch, self.loop]
        return self.random.choice(kinds)(depth)

    def block(self, depth, limit):
        return " ".join(self.statement(depth) for _ in range(self.number(limit)))

    def text(self):
        lines = [PROLOGUE]
        if "sizes" in self.features:
            lines.append(SIZES)
        if "resource-array" in self.features:
            lines.append("RWBuffer<uint> A[4] : register(u7);")
        lines.append("[numthreads(4, 1, 1)] void main(uint i : SV_GroupIndex) {")
        lines.append("  uint x = P[i].a, y = Q[i].b, own[4] = {x, y, 2, 3};")
        if "variables" in self.features:
            lines.append("  RWStructuredBuffer<S> M = P, L[2] = {Q, R};")
            self.buffers.append("M")
        lines += ["  " + self.statement(0) for _ in range(3 + self.number(4))]
        lines += ["  R[i].c += x;", "  R[i].b ^= y;", "}", ""]
        return "\n".join(lines)
