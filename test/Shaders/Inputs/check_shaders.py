"""check_shaders.py <clang> <plugin> <folder> <count> [<first seed>]

Compiles each shader at -O3 with the plugin. The result must meet the backend's
demands, as isem-verify and this file each read them, and must compute on the
host what the unoptimized shader does.
"""

import pathlib
import re
import subprocess
import sys

from shaders import Shader

HANDLE = r'target\("dx\.\w+Buffer"[^()]*\)'
NAME = r"[%@][\w.]+"
BYTES = {"i16": 2, "half": 2, "i32": 4, "float": 4, "i64": 8, "double": 8}
# Where the members of the cbuffers start in their rows, if not at the start.
IN_ROW = {"@cb": 4, "@ch": 2}


def run(*command, text=None):
    done = subprocess.run(command, input=text, text=True, capture_output=True)
    if done.returncode:
        raise RuntimeError(f"{command[0]} failed:\n{done.stderr}")
    return done.stdout


def compile_shader(clang, source, *flags):
    # Stock LLVM 22 may make a phi of handles, which its verifier rejects.
    return run(
        *(clang, "-cc1", "-triple", "dxil-pc-shadermodel6.3-compute", "-x", "hlsl"),
        *("-fnative-half-type", "-fnative-int16-type"),
        *("-emit-llvm", "-disable-llvm-verifier", "-o", "-", source, *flags),
    )


def find_faults(ir):
    """The lines that break a demand."""
    values = dict(re.findall(rf"^ +({NAME}) = (.*)", ir, re.M))
    pointers = {n for n, v in values.items() if "resource.getpointer" in v}
    bases = {
        name: re.search(rf", ptr [^,]*?({NAME})", text)[1]
        for name, text in values.items()
        if text.startswith("getelementptr")
    }
    fields = {name for name, base in bases.items() if base in pointers}
    for name, text in values.items():
        operands = set(re.findall(NAME, text))
        if re.match("phi|select|freeze", text):
            is_resource = re.search(HANDLE, text) or "addrspace(2)" in text
            if is_resource or operands & (pointers | fields):
                yield text
        elif re.match(rf"load {HANDLE}, ptr %", text) or bases.get(name) in fields:
            yield text
        elif name in fields and re.search(r"i32 %", text):
            if not re.search(r"\[1 x \w+\], ptr \S+, i32 0, i32 %", text):
                yield text
        elif name in bases and re.search(r" i8, ptr addrspace\(2\).*i32 %", text):
            yield text


def split_type(text):
    """The number of scalars in a type, and the type of each."""
    vector = re.fullmatch(r"<(\d+) x (\w+)>", text)
    return (int(vector[1]), vector[2]) if vector else (1, text)


def is_misspelt(is_load, kind, address, values):
    """Whether the backend cannot take a value of this type at this address."""
    text = values.get(address, address)
    offset = re.match(r"getelementptr [a-z ]*\(?i8, ptr [^,]*, i32 (\d+)", text)
    count, scalar = split_type(kind)
    base = re.search(rf"ptr [^,]*?({NAME})", text) if "getelementptr" in text else None
    root = base[1] if base else address
    if root.startswith("@c") or "addrspace(2)" in values.get(root, ""):
        start = IN_ROW.get(root, 0) + (int(offset[1]) if offset else 0)
        return scalar not in BYTES or start % BYTES[scalar] != 0
    handle = re.search(r'getpointer.*"dx\.(\w+)", ([^,]+),', values.get(root, ""))
    if not handle or handle[1] == "RawBuffer":
        return bool(handle) and (scalar not in BYTES or count > 4)
    whole, component = handle[2], split_type(handle[2])[1]
    if not base:
        return kind != whole and (is_load or kind != component)
    if kind != component or kind == whole:
        return True
    return int(offset[1]) % BYTES[kind] != 0 if offset else f"[1 x {kind}]" not in text


def find_misspellings(ir):
    """The accesses whose type or offset breaks a demand."""
    values = dict(re.findall(rf"^ +({NAME}) = (.*)", ir, re.M))
    for line in ir.splitlines():
        access = re.search(
            r" (load|store) (<.*?>|\w+).*?, ptr (?:addrspace\(2\) )?(.*), align", line
        )
        if access and is_misspelt(access[1] == "load", access[2], access[3], values):
            yield line
        if re.search(r"call void @llvm\.mem", line):
            operands = "".join(values.get(n, n) for n in re.findall(NAME, line))
            operands += "".join(values.get(n, n) for n in re.findall(NAME, operands))
            if "getpointer" in operands or "addrspace(2)" in line:
                yield line


def for_host(ir):
    """Turns handles into integers, and intrinsics into calls of the mock."""
    ir = re.sub(r'target\("dx\.Padding", (\d+)\)', r"[\1 x i8]", ir)
    ir = re.sub(HANDLE, "i32", ir)
    ir = re.sub(r"^(target |declare .*@llvm\.dx\.).*| addrspace\(2\)", "", ir, flags=re.M)
    ir = ir.replace("external hidden", "external").replace("@main(", "@shader(")
    mocks = set()

    def rename(match):
        name = "@mock_" + re.sub(r"\.(p\d|tdx)\..*", "", match[1]).replace(".", "_")
        mocks.add(name)
        return name

    ir = re.sub(r"@llvm\.dx\.([\w.]+)", rename, ir)
    return ir + "".join(f"declare void {name}()\n" for name in sorted(mocks))


def execute(ir, mock):
    return run("lli", "-O0", f"-extra-object={mock}", text=for_host(ir))


def main(clang, plugin, folder, count, first=0):
    folder = pathlib.Path(folder)
    mock = folder / "mock.o"
    here = pathlib.Path(__file__).parent
    run(clang, "-c", "-fPIC", "-o", mock, here / "mock_resources.c")
    stock_faulty = stock_misspelt = 0
    for seed in range(int(first), int(first) + int(count)):
        source = folder / f"{seed}.hlsl"
        source.write_text(Shader(seed).text())
        print(source, flush=True)
        stock = compile_shader(clang, source, "-O3")
        stock_faulty += any(find_faults(stock))
        stock_misspelt += any(find_misspellings(stock))

        ours = compile_shader(clang, source, "-O3", f"-fpass-plugin={plugin}")
        faults = [*find_faults(ours), *find_misspellings(ours)]
        assert not faults, faults
        run("opt", f"-load-pass-plugin={plugin}", "-passes=isem-verify", "-S", text=ours)
        unoptimized = compile_shader(clang, source, "-O0")
        assert execute(ours, mock) == execute(unoptimized, mock)
    print(f"without the plugin, {stock_faulty} of {count} merge or chain offsets,")
    print(f"and {stock_misspelt} misspell an access")
    assert stock_misspelt > int(count) / 2, "the shaders no longer test the spelling"
    assert stock_faulty > int(count) / 2, "the shaders no longer test the repair"


if __name__ == "__main__":
    main(*sys.argv[1:])
