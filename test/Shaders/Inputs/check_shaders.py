"""check_shaders.py <clang> <plugin> <folder> <count>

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


def run(*command, text=None):
    done = subprocess.run(command, input=text, text=True, capture_output=True)
    if done.returncode:
        raise RuntimeError(f"{command[0]} failed:\n{done.stderr}")
    return done.stdout


def compile_shader(clang, source, *flags):
    # Stock LLVM 22 may make a phi of handles, which its verifier rejects.
    return run(
        *(clang, "-cc1", "-triple", "dxil-pc-shadermodel6.3-compute", "-x", "hlsl"),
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


def main(clang, plugin, folder, count):
    folder = pathlib.Path(folder)
    mock = folder / "mock.o"
    here = pathlib.Path(__file__).parent
    run(clang, "-c", "-fPIC", "-o", mock, here / "mock_resources.c")
    stock_faulty = 0
    for seed in range(int(count)):
        source = folder / f"{seed}.hlsl"
        source.write_text(Shader(seed).text())
        print(source, flush=True)
        stock_faulty += any(find_faults(compile_shader(clang, source, "-O3")))

        ours = compile_shader(clang, source, "-O3", f"-fpass-plugin={plugin}")
        assert not list(find_faults(ours)), list(find_faults(ours))
        run("opt", f"-load-pass-plugin={plugin}", "-passes=isem-verify", "-S", text=ours)
        unoptimized = compile_shader(clang, source, "-O0")
        assert execute(ours, mock) == execute(unoptimized, mock)
    print(f"without the plugin, {stock_faulty} of {count} break a demand")
    assert stock_faulty > int(count) / 2, "the shaders no longer test the repair"


if __name__ == "__main__":
    main(*sys.argv[1:])
