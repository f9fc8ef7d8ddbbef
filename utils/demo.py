"""Runs the passes on a small kernel and on libclc, shows an intrinsic, and refutes a rule."""

import re
import subprocess
import textwrap
from collections import Counter

from needs import INPUTS, make_definitions_exact, read_needs, strip_promises
from toolchain import LIBCLC, ROOT, Toolchain

CPU = "gfx90a"


def optimize(tools: Toolchain, module: str, extra: str = "") -> tuple[str, str]:
    """Returns the new module, and what the passes said."""
    result = subprocess.run(
        tools.opt()
        + [f"-mcpu={CPU}", "-S", "-pass-remarks=isem-fold"]
        + [f"-passes=isem-annotate,function(isem-fold),isem-attributor{extra}"],
        input=module,
        text=True,
        capture_output=True,
    )
    if result.returncode:
        raise SystemExit(result.stderr)
    return result.stdout, result.stderr


def show_folds(messages: str) -> None:
    folds = Counter(re.findall(r"folded (\S+) by rule (\w+)", messages))
    print(f"  Folded {sum(folds.values())} calls")
    for (callee, rule), count in folds.most_common():
        print(f"  {count:6}  {callee}, by {rule}")


def show_kernel(tools: Toolchain) -> None:
    print(f"\nutils/demo.ll on {CPU}")
    source = (ROOT / "utils/demo.ll").read_text()
    module, messages = optimize(tools, source, ",print<isem>")
    show_folds(messages)
    print(f"  Of {len(INPUTS)} implicit inputs, each function needs")
    for function, needs in read_needs(module).items():
        print(f"    @{function}: {needs}")
    print("  Why the kernel needs them")
    for line in messages.split("function 'scale' needs\n")[1].splitlines():
        print("  " + line)


def show_libclc(tools: Toolchain) -> None:
    print(f"\nlibclc on {CPU}, with its attributes stripped and its linkage made exact")
    if not LIBCLC.exists():
        print("  Skipped: install Debian's libclc-22.")
        return
    source = make_definitions_exact(strip_promises(tools.disassemble(LIBCLC)))
    module, messages = optimize(tools, source)
    show_folds(messages)
    functions = read_needs(module).values()
    print(f"  Of {len(functions)} functions")
    counts = Counter(
        name
        for needs in functions
        for name in (
            ["every input: they reach unknown code"]
            if needs.inputs == INPUTS
            else sorted(needs.inputs) or ["no input"]
        )
    )
    for name, count in counts.most_common():
        print(f"  {count:6}  need {name}")


def show_command(tools: Toolchain, title: str, command: str, exit_code: int = 0) -> None:
    print(f"\n{title}\n  $ build/bin/{command}")
    name, *arguments = command.split()
    result = subprocess.run(
        [tools.build / "bin" / name, *arguments],
        cwd=ROOT,
        text=True,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    print(textwrap.indent(result.stdout, "  "), end="")
    if result.returncode != exit_code:
        raise SystemExit(f"{name} exited with {result.returncode}, and not with {exit_code}")


if __name__ == "__main__":
    toolchain = Toolchain.of(ROOT / "build")
    show_kernel(toolchain)
    show_libclc(toolchain)
    show_command(
        toolchain,
        "What the records say of one intrinsic",
        "isem-query show llvm.amdgcn.is.shared -mcpu=gfx803",
    )
    show_command(
        toolchain,
        "A wrong rule, and why it is wrong",
        "isem-prove examples/WrongRule.td -only=Mul24ByOne",
        exit_code=1,
    )
