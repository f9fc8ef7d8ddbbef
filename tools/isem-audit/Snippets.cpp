//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Every kind of instruction, address space and function attribute, as IR.
///
//===----------------------------------------------------------------------===//

#include "Snippets.h"
#include "Situation.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;
using namespace llvm::isem;
using namespace llvm::isem::audit;

constexpr unsigned NumAddressSpaces = AMDGPUAS::MAX_AMDGPU_ADDRESS + 1;
constexpr unsigned HiddenArgumentBytes = 256;

/// The attributes that have no enumerator, and make LLVM add code.
static constexpr StringLiteral StringAttributes[] = {
    R"("fentry-call"="true")",
    R"("frame-pointer"="all")",
    R"("function-instrument"="xray-always")",
    R"("instrument-function-entry"="__cyg_profile_func_enter")",
    R"("instrument-function-entry-inlined"="__cyg_profile_func_enter")",
    R"("instrument-function-exit"="__cyg_profile_func_exit")",
    R"("instrument-function-exit-inlined"="__cyg_profile_func_exit")",
    R"("patchable-function-entry"="2")",
    R"("probe-stack"="inline-asm")",
    R"("split-stack")",
    R"("stackrealign")",
    R"("zero-call-used-regs"="all")"};

static std::string pointer(unsigned AddressSpace) {
  return formatv("ptr addrspace({})", AddressSpace);
}

/// Defines \p Name as a value that the code generator knows nothing about.
static std::string input(StringRef Name, StringRef Type) {
  return formatv("%{} = load volatile {}, ptr addrspace(1) null\n", Name, Type);
}

/// Keeps `%r` alive.
static std::string output(StringRef Type) {
  return formatv("\nstore volatile {} %r, ptr addrspace(1) null", Type);
}

namespace {

class SnippetList {
public:
  void addArithmetic();
  void addAccesses(unsigned AddressSpace);
  void addUpdates();
  void addPairs(unsigned From, unsigned To);
  void addCalls();
  void addStackAndControl();
  void addHiddenArguments(StringRef Base);
  void addAttributes();

  std::vector<Subject> List;

private:
  Snippet &add(const Twine &Name, const Twine &Body,
               const Twine &Declarations = "") {
    Subject &Entry = List.emplace_back();
    Entry.Name = ("ir." + Name).str();
    erase_if(Entry.Name, [](char C) { return StringRef("<> ").contains(C); });
    Entry.TargetPrefix = "ir";
    return Entry.Code.emplace(Snippet{Body.str(), "", Declarations.str()});
  }
  /// \p Text may use `%a` and `%b`, of type \p Operand.
  void addOperation(const Twine &Name, StringRef Operand, const Twine &Text,
                    StringRef Result) {
    add(Name, input("a", Operand) + input("b", Operand) + "%r = " + Text +
                  output(Result));
  }
  void addUpdate(StringRef Operation, StringRef Type, unsigned AddressSpace,
                 StringRef Variant = "", StringRef Rest = "%a seq_cst") {
    std::string Pointer = pointer(AddressSpace);
    add(formatv("atomicrmw.{}.{}.p{}{}", Operation, Type, AddressSpace,
                Variant),
        input("p", Pointer) + input("a", Type) +
            formatv("%r = atomicrmw {} {} %p, {} {}", Operation, Pointer, Type,
                    Rest) +
            output(Type));
  }
};

} // namespace

void SnippetList::addArithmetic() {
  for (unsigned Opcode :
       seq<unsigned>(Instruction::BinaryOpsBegin, Instruction::BinaryOpsEnd)) {
    StringRef Name = Instruction::getOpcodeName(Opcode);
    bool IsFP = Name.starts_with("f");
    for (StringRef Type : {IsFP ? "double" : "i64", IsFP ? "fp128" : "i128"})
      addOperation(Name + "." + Type, Type, Name + " " + Type + " %a, %b",
                   Type);
  }
  const std::array<StringRef, 3> Conversions[] = {
      {"trunc", "i128", "i8"},      {"zext", "i8", "i128"},
      {"sext", "i8", "i128"},       {"fptoui", "double", "i128"},
      {"fptosi", "double", "i128"}, {"uitofp", "i128", "double"},
      {"sitofp", "i128", "double"}, {"fptrunc", "double", "bfloat"},
      {"fpext", "half", "double"},  {"ptrtoint", "ptr", "i64"},
      {"ptrtoaddr", "ptr", "i64"},  {"inttoptr", "i64", "ptr"},
      {"bitcast", "i64", "double"}};
  for (auto [Name, From, To] : Conversions)
    addOperation(Name, From, Name + " " + From + " %a to " + To, To);

  StringRef Vector = "<64 x i32>";
  addOperation("fneg", "double", "fneg double %a", "double");
  addOperation("freeze", "ptr", "freeze ptr %a", "ptr");
  addOperation("icmp", "ptr", "icmp ult ptr %a, %b", "i1");
  addOperation("fcmp", "double", "fcmp ult double %a, %b", "i1");
  addOperation("select", "i1", "select i1 %a, i64 1, i64 7", "i64");
  addOperation("getelementptr", "i64", "getelementptr i32, ptr null, i64 %a",
               "ptr");
  addOperation("extractvalue", "{i8, ptr}", "extractvalue {i8, ptr} %a, 1",
               "ptr");
  addOperation("insertvalue", "ptr", "insertvalue {ptr} poison, ptr %a, 0",
               "{ptr}");
  addOperation(
      "shufflevector", "<2 x i8>",
      "shufflevector <2 x i8> %a, <2 x i8> %b, <2 x i32> <i32 3, i32 0>",
      "<2 x i8>");
  // So wide a vector is indexed on the stack.
  std::string Operands = input("v", Vector) + input("i", "i32");
  add("extractelement", Operands + "%r = extractelement " + Vector +
                            " %v, i32 %i" + output("i32"));
  add("insertelement", Operands + "%r = insertelement " + Vector +
                           " %v, i32 1, i32 %i" + output(Vector));
}

void SnippetList::addAccesses(unsigned AddressSpace) {
  std::string Pointer = pointer(AddressSpace);
  std::string Suffix = ".p" + utostr(AddressSpace);
  auto Add = [&](const Twine &Name, const Twine &Text) {
    add(Name + Suffix, input("p", Pointer) + input("a", "i64") + Text);
  };
  Add("load", "%r = load i64, " + Pointer + " %p, align 1" + output("i64"));
  Add("store", "store i64 %a, " + Pointer + " %p, align 1");
  Add("load.atomic", "%r = load atomic i64, " + Pointer +
                         " %p seq_cst, align 8" + output("i64"));
  Add("store.atomic",
      "store atomic i64 %a, " + Pointer + " %p seq_cst, align 8");
  for (StringRef Type : {"i32", "i64", "i128"})
    Add("cmpxchg." + Type,
        formatv("cmpxchg {0} %p, {1} 1, {1} 2 seq_cst seq_cst", Pointer, Type));
  Add("memset",
      "call void @llvm.memset(" + Pointer + " %p, i8 0, i64 %a, i1 false)");
  add("global" + Suffix,
      "%r = load volatile i32, " + Pointer + " @global" + output("i32"),
      formatv("@global = addrspace({}) global i32 poison", AddressSpace));

  std::string Cast = "addrspacecast (" + Pointer + " inttoptr (i32 8 to " +
                     Pointer + ") to ptr)";
  if (AddressSpace == AMDGPUAS::FLAT_ADDRESS)
    return;
  add("addrspacecast.constant" + Suffix,
      "store volatile ptr " + Cast + ", ptr addrspace(1) null");
  add("addrspacecast.initializer" + Suffix,
      "%r = load ptr, ptr addrspace(4) @table" + output("ptr"),
      "@table = available_externally addrspace(4) constant ptr " + Cast);
  addOperation("addrspacecast.vector" + Suffix, "<2 x " + Pointer + ">",
               "addrspacecast <2 x " + Pointer + "> %a to <2 x ptr>",
               "<2 x ptr>");
}

void SnippetList::addUpdates() {
  constexpr unsigned Flat = AMDGPUAS::FLAT_ADDRESS;
  for (unsigned Number : seq_inclusive<unsigned>(AtomicRMWInst::FIRST_BINOP,
                                                 AtomicRMWInst::LAST_BINOP)) {
    auto Operation = AtomicRMWInst::BinOp(Number);
    StringRef Name = AtomicRMWInst::getOperationName(Operation);
    bool IsFP = AtomicRMWInst::isFPOperation(Operation);
    StringRef Narrow = IsFP ? "float" : "i32";
    StringRef Wide = IsFP ? "double" : "i64";
    for (StringRef Type : {StringRef(IsFP ? "half" : "i8"), Narrow, Wide})
      addUpdate(Name, Type, Flat);
    addUpdate(Name, Narrow, Flat, ".zero", "zeroinitializer seq_cst");
    addUpdate(Name, Wide, Flat, ".not-private",
              "%a seq_cst, !noalias.addrspace !{i32 5, i32 6}");
    addUpdate(Name, Wide, AMDGPUAS::GLOBAL_ADDRESS);
    if (IsFP)
      addUpdate(
          Name, Narrow, Flat, ".relaxed",
          "%a syncscope(\"agent\") monotonic, !amdgpu.no.fine.grained.memory "
          "!{}, !amdgpu.ignore.denormal.mode !{}");
  }
  for (unsigned AddressSpace :
       seq<unsigned>(AMDGPUAS::REGION_ADDRESS, NumAddressSpaces))
    addUpdate("add", "i64", AddressSpace);
  addUpdate("xchg", "ptr", Flat);
  addUpdate("fadd", "<2 x float>", Flat);
  addUpdate("or", "i32", Flat, ".zero.agent", "0 syncscope(\"agent\") seq_cst");
  addUpdate("or", "i32", Flat, ".zero.one-as",
            "0 syncscope(\"one-as\") seq_cst");
  addUpdate("or", "i32", Flat, ".zero.acquire", "0 acquire");
  addUpdate("or", "i32", Flat, ".zero.release", "0 release");
  for (StringRef Memory : {"fine.grained", "remote"})
    addUpdate("or", "i32", Flat, (".zero.no." + Memory).str(),
              ("0 seq_cst, !amdgpu.no." + Memory + ".memory !{}").str());
  addUpdate("add", "i64", Flat, ".range",
            "%a seq_cst, !noalias.addrspace !{i32 3, i32 7}");
  add("fence", "fence seq_cst");
}

void SnippetList::addPairs(unsigned From, unsigned To) {
  std::string Suffix = formatv(".p{}.p{}", To, From);
  bool HasFlat = From == AMDGPUAS::FLAT_ADDRESS || To == AMDGPUAS::FLAT_ADDRESS;
  if (From != To)
    addOperation("addrspacecast" + Suffix, pointer(From),
                 "addrspacecast " + pointer(From) + " %a to " + pointer(To),
                 pointer(To));
  // The higher address spaces are forms of global memory.
  if (!HasFlat && std::max(From, To) > AMDGPUAS::PRIVATE_ADDRESS)
    return;
  auto AddCopy = [&](StringRef Name, StringRef Variant, StringRef Length) {
    add(Name + Suffix + Variant,
        input("to", pointer(To)) + input("from", pointer(From)) +
            input("n", "i32") +
            formatv("call void @llvm.{}({} align 16 %to, {} align 16 %from, "
                    "i32 {}, i1 false)",
                    Name, pointer(To), pointer(From), Length));
  };
  AddCopy("memmove", "", "%n");
  if (HasFlat) {
    // The two sides of the length at which a move becomes a loop.
    if (std::max(From, To) <= AMDGPUAS::PRIVATE_ADDRESS)
      AddCopy("memmove", ".short", "1024");
    AddCopy("memmove", ".long", "1025");
    AddCopy("memcpy", "", "%n");
  }
}

void SnippetList::addCalls() {
  std::string Slot = "%slot = alloca [8 x i64], addrspace(5)\n";
  auto Define = [](StringRef Parameters) {
    return ("define void @callee(" + Parameters + ") noinline { ret void }")
        .str();
  };
  add("call", "call void @callee()", Define(""));
  add("call.declared", "call void @callee()", "declare void @callee()");
  add("call.indirect", input("p", "ptr") + "call void %p()");
  add("call.asm", "call void asm sideeffect \"\", \"v\"(i32 1)");
  add("call.variadic", "call void (...) @callee(i32 1)", Define("..."));
  add("call.variadic.empty", "call void (...) @callee()", Define("..."));
  for (StringRef Kind : {"byval", "byref", "sret"}) {
    std::string Parameter = ("ptr addrspace(5) " + Kind + "([8 x i64])").str();
    add("call." + Kind, Slot + "call void @callee(" + Parameter + " %slot)",
        Define(Parameter));
  }
  add("call.large-result",
      "%r = call [64 x i32] @callee()" + output("[64 x i32]"),
      "define [64 x i32] @callee() noinline { ret [64 x i32] poison }");
  add("va_arg", input("p", "ptr") + "%r = va_arg ptr %p, i32" + output("i32"));
  add("callbr",
      "callbr void asm \"\", \"!i\"() to label %next [label %next]\nnext:");
  add("invoke",
      "invoke void @callee() to label %next unwind label %pad\n"
      "pad:\n%caught = landingpad i32 cleanup\nresume i32 %caught\nnext:",
      Define(""))
      .Attributes = "personality ptr @callee";
}

/// An array on the stack that must stay in memory.
static std::string useStack(StringRef Count, StringRef Volatile) {
  return input("n", "i32") +
         formatv("%slot = alloca [8 x i64], i32 {0}, addrspace(5)\n"
                 "%at = getelementptr i8, ptr addrspace(5) %slot, i32 %n\n"
                 "store {1} i8 1, ptr addrspace(5) %at\n"
                 "%r = load {1} i8, ptr addrspace(5) %slot",
                 Count, Volatile)
             .str() +
         output("i8");
}

void SnippetList::addStackAndControl() {
  add("alloca", useStack("1", "volatile"));
  add("alloca.promotable", useStack("1", "")).Attributes =
      R"("amdgpu-flat-work-group-size"="1,64")";
  add("alloca.dynamic", useStack("%n", "volatile"));
  std::string Value = input("a", "i32");
  add("switch", Value + "switch i32 %a, label %next [i32 1, label "
                        "%stop]\nstop:\nunreachable\nnext:");
  add("br", "br label %loop\nloop:\n%r = phi i32 [0, %0], [%a, %loop]\n" +
                Value +
                "%again = icmp ne i32 %a, 0\nbr i1 %again, label %loop, label "
                "%next\nnext:" +
                output("i32"));
  add("indirectbr",
      input("p", "ptr") + "indirectbr ptr %p, [label %next]\nnext:");
  // The audit of intrinsics does not see which hidden argument these load.
  for (StringRef Name : {"trap", "debugtrap"})
    add(Name, "call void @llvm." + Name + "()");
}

/// \p Base is the intrinsic that points to them.
void SnippetList::addHiddenArguments(StringRef Base) {
  for (unsigned Offset = 0; Offset != HiddenArgumentBytes; Offset += 8) {
    add("hidden-argument." + Twine(Offset),
        formatv("%base = call ptr addrspace(4) @{}()\n"
                "%at = getelementptr i8, ptr addrspace(4) %base, i64 {}\n"
                "%r = load i64, ptr addrspace(4) %at",
                Base, Offset) +
            output("i64"));
    List.back().HiddenOffset = Offset;
  }
}

void SnippetList::addAttributes() {
  auto Add = [&](StringRef Text) {
    add("attribute." + Text.split('=').first.trim('"'),
        useStack("1", "volatile"))
        .Attributes = Text == "optnone" ? "noinline optnone" : Text;
  };
  for (unsigned Number : seq_inclusive<unsigned>(Attribute::FirstEnumAttr,
                                                 Attribute::LastEnumAttr))
    if (auto Kind = Attribute::AttrKind(Number);
        Attribute::canUseAsFnAttr(Kind))
      Add(Attribute::getNameFromAttrKind(Kind));
  for_each(StringAttributes, Add);
}

std::vector<Subject> isem::audit::listSnippets(const Records &R) {
  SnippetList Snippets;
  Snippets.addArithmetic();
  for (unsigned AddressSpace : seq(NumAddressSpaces)) {
    Snippets.addAccesses(AddressSpace);
    for (unsigned Other : seq(NumAddressSpaces))
      Snippets.addPairs(AddressSpace, Other);
  }
  Snippets.addUpdates();
  Snippets.addCalls();
  Snippets.addStackAndControl();
  auto Reader = find_if(R.Intrinsics, [&](const IntrinsicInfo &I) {
    return R.Needs.findHiddenArgumentsRead(I);
  });
  if (Reader != R.Intrinsics.end())
    Snippets.addHiddenArguments(Reader->Name);
  Snippets.addAttributes();
  return std::move(Snippets.List);
}

Expected<Probe> isem::audit::buildSnippet(const Trial &T, const Snippet &Code) {
  std::string Text = formatv(
      "target triple = \"{}\"\ntarget datalayout = \"{}\"\n{}\n"
      "define {} void @{}() {} {{\n{}\nret void\n}",
      T.R.Audit.Triple, T.TM.createDataLayout().getStringRepresentation(),
      Code.Declarations, T.getCallingConv(), ProbeName, Code.Attributes,
      Code.Body);
  SMDiagnostic Fault;
  Probe P;
  P.M = parseAssemblyString(Text, Fault, *P.Context);
  if (!P.M)
    return createStringError(Fault.getMessage());
  std::string Complaint;
  raw_string_ostream OS(Complaint);
  if (verifyModule(*P.M, &OS))
    return createStringError(Complaint);

  P.M->addModuleFlag(Module::Error, T.R.CodeObjectFlag,
                     T.In.CodeObjectVersion * 100);
  for (Function &F : *P.M)
    if (!F.isDeclaration()) {
      F.addFnAttr("target-cpu", T.TM.getTargetCPU());
      F.addFnAttr("target-features", "");
    }
  inferPromises(*P.M, T.R);
  return P;
}
