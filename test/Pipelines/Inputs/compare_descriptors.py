"""Builds OpenCL and HIP with and without the plugin, and compares the kernels.

Usage: <clang> <plugin> <ROCm bitcode folder> <scratch folder> <processor>...

The plugin may take inputs away from a kernel, and must give it none.
"""

import itertools
import re
import struct
import subprocess
import sys
from pathlib import Path

clang, plugin, rocm, scratch, *processors = sys.argv[1:]
HERE = Path(__file__).parent
LIBRARIES = (
    "opencl ocml ockl oclc_abi_version_500 oclc_correctly_rounded_sqrt_on oclc_daz_opt_off "
    "oclc_finite_only_off oclc_unsafe_math_off oclc_wavefrontsize64_on"
).split()
# The bits of kernel_code_properties, in AMDGPUUsage's "Kernel Descriptor".
USER_SGPRS = "segment_buffer dispatch_ptr queue_ptr kernarg_ptr dispatch_id flat_scratch".split()


def run(*command):
    result = subprocess.run(command, text=True, capture_output=True)
    if result.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{result.stderr}")
    return result.stdout


def build(source, cpu, level, lto, with_plugin):
    flags = ["-cc1", "-triple", "amdgcn-amd-amdhsa", "-target-cpu", cpu, f"-O{level}"]
    flags += ["-mcode-object-version=5", "-fvisibility=hidden", "-mrelocation-model", "pic"]
    flags += ["-emit-llvm-bc", f"-flto={lto}"] if lto else ["-emit-obj"]
    flags += [f"-fpass-plugin={plugin}"] * with_plugin
    language = ["-fcuda-is-device"]
    if source.endswith(".cl"):
        language = ["-cl-std=CL2.0", "-finclude-default-header", "-fdeclare-opencl-builtins"]
        language += ["-I", run(clang, "-print-resource-dir").strip() + "/include"]
    for name in [*LIBRARIES, "oclc_isa_version_" + cpu[3:]]:
        language += ["-mlink-builtin-bitcode", f"{rocm}/{name}.bc"]
    run(clang, *flags, *language, HERE / source, "-o", f"{scratch}/kernels.o")
    run(clang, *flags, HERE / "helper.c", "-o", f"{scratch}/helper.o")

    link = ["ld.lld", "-shared", f"--lto-O{level}", f"-plugin-opt=mcpu={cpu}"]
    link += [f"--load-pass-plugin={plugin}"] * with_plugin
    run(*link, f"{scratch}/kernels.o", f"{scratch}/helper.o", "-o", f"{scratch}/kernels.so")
    return read_kernels(f"{scratch}/kernels.so")


def read_descriptor(image, offset):
    """Each field is a count, or is 1 if the kernel is given an input."""
    kernarg_size, rsrc2, properties = struct.unpack_from("<8xI40xIH", image, offset)
    fields = {name: properties >> bit & 1 for bit, name in enumerate(USER_SGPRS)}
    fields.update({f"workgroup_id_{axis}": rsrc2 >> 7 + n & 1 for n, axis in enumerate("xyz")})
    fields.update(kernarg_size=kernarg_size, workitem_ids=rsrc2 >> 11 & 3)
    return fields


def read_kernels(path):
    # The descriptors are in the first segment, whose addresses are file offsets.
    image = Path(path).read_bytes()
    kernels = {
        name: read_descriptor(image, int(address, 16))
        for address, name in re.findall(r"(\w+) \w (\w+)\.kd", run("llvm-nm", path))
    }
    for entry in re.split(r"\n  - (?=\.)", run("llvm-readelf", "--notes", path)):
        if name := re.search(r"\.symbol: +(\w+)\.kd", entry):
            for kind in re.findall(r"hidden_(?!none)\w+", entry):
                kernels[name[1]][kind] = 1
    return kernels


Path(scratch).mkdir(parents=True, exist_ok=True)
for case in itertools.product(
    ["kernels.cl", "kernels.hip"], processors, [0, 2], ["", "full", "thin"]
):
    stock, ours = build(*case, False), build(*case, True)
    assert len(stock) == 5 and stock.keys() == ours.keys(), (case, stock, ours)
    for name, fields in ours.items():
        more = {field: n for field, n in fields.items() if n > stock[name].get(field, 0)}
        assert fields["kernarg_ptr"] and not more, f"{case}: {name} gains {more}"
    same = sum(ours[name] == stock[name] for name in stock)
    print("{} {} -O{} {}:".format(*case[:3], case[3] or "none"), f"{same} of 5 the same")
