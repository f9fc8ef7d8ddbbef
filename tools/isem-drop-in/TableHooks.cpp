//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Lists the hand-written tables, and finds the place in each.
///
//===----------------------------------------------------------------------===//

#include "TableHooks.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem;
using namespace llvm::isem::dropin;

static constexpr StringLiteral BaseInfo =
    "lib/Target/AMDGPU/Utils/AMDGPUBaseInfo.cpp";
static constexpr StringLiteral GCNInfo =
    "lib/Target/AMDGPU/AMDGPUTargetTransformInfo.cpp";
static constexpr StringLiteral GCNFolds =
    "lib/Target/AMDGPU/AMDGPUInstCombineIntrinsic.cpp";
static constexpr StringLiteral DirectXInfo =
    "lib/Target/DirectX/DirectXTargetTransformInfo.cpp";
static constexpr StringLiteral Trimmer =
    "simplifyAMDGCNMemoryIntrinsicDemanded";

static constexpr TableHook TableHooks[] = {
    // To forget a divergent result is a miscompile, so LLVM's list of those
    // always counts. Its list of uniform ones counts where no record has an
    // entry, even though the generator may then assume divergence.
    {"AMDGPU", BaseInfo, "isIntrinsicSourceOfDivergence", "uniformity",
     "unsigned",
     R"(if (isem::mayBeDivergent({0}) && !isIntrinsicAlwaysUniform({0}))
  return true;)",
     "isIntrinsicAlwaysUniform", ""},
    {"AMDGPU", BaseInfo, "isIntrinsicAlwaysUniform", "uniformity", "unsigned",
     R"(if (auto IsUniform = isem::isStatedUniform({0}))
  return *IsUniform && !isIntrinsicSourceOfDivergence({0});)",
     "isIntrinsicSourceOfDivergence", ""},
    // LLVM's special cases come before its question by ID.
    {"AMDGPU", GCNInfo, "GCNTTIImpl::isSourceOfDivergence", "uniformity",
     "Value*", R"(if (isem::refineUniformity(*{0}, *getST()))
  return false;)",
     "", "isIntrinsicSourceOfDivergence"},
    {"AMDGPU", GCNInfo, "GCNTTIImpl::isAlwaysUniform", "uniformity", "Value*",
     R"(if (isem::isRefinedToUniform(*{0}, *getST()))
  return true;)",
     "", "isIntrinsicAlwaysUniform"},

    {"AMDGPU", GCNInfo, "GCNTTIImpl::collectFlatAddressOperands",
     "inferred_space_operands", "SmallVectorImpl<int>&,Intrinsic::ID",
     R"(if (auto HasAny = isem::collectInferredOperands({1}, {0}))
  return *HasAny;)"},
    {"AMDGPU", GCNInfo, "GCNTTIImpl::rewriteIntrinsicWithAddressSpace",
     "accepted_inferred_spaces", "IntrinsicInst*,Value*,Value*",
     R"(if (auto Rewritten = isem::useInferredSpace(*{0}, {1}, {2}))
  return *Rewritten;)"},
    {"AMDGPU", "lib/Target/AMDGPU/SIISelLowering.cpp",
     "SITargetLowering::getAddrModeArguments", "addressing_mode_operands",
     "IntrinsicInst*,SmallVectorImpl<Value*>&,Type*&",
     R"(if (auto HasAny = isem::collectAddresses(*{0}, {1}, {2}))
  return *HasAny;)"},

    {"AMDGPU", GCNFolds, "GCNTTIImpl::instCombineIntrinsic",
     "buffer_store_padding", "InstCombiner&,IntrinsicInst&",
     R"(if (isem::AMDGPU::getStorePaddingIfStated({1}.getIntrinsicID())) {
  if (auto Kept = isem::trimPadding({1}, *getST()))
    if (simplifyAMDGCNMemoryIntrinsicDemanded({0}, {1}, *Kept, -1, false))
      return {0}.eraseInstFromFunction({1});
  return std::nullopt;
})",
     Trimmer},
    {"AMDGPU", GCNFolds, "GCNTTIImpl::simplifyDemandedVectorEltsIntrinsic",
     "trimmed_buffer_load", "InstCombiner&,IntrinsicInst&,APInt",
     R"(if (auto IsTrimmed =
        isem::AMDGPU::isTrimmedBufferLoadIfStated({1}.getIntrinsicID())) {
  if (!*IsTrimmed)
    return std::nullopt;
  return simplifyAMDGCNMemoryIntrinsicDemanded({0}, {1}, {2}, -1, true);
})",
     Trimmer},

    {"AMDGPU", "lib/Target/AMDGPU/AMDGPUMemoryUtils.cpp", "isReallyAClobber",
     "clobbers_memory", "Value*,MemoryDef*",
     R"(if (auto IsHarmless = isem::clobbersNoMemory(*{1}->getMemoryInst()))
  return !*IsHarmless;)"},

    {"DirectX", DirectXInfo,
     "DirectXTTIImpl::isTargetIntrinsicTriviallyScalarizable", "scalarized",
     "Intrinsic::ID",
     R"(if (auto Answer = isem::DirectX::isScalarizedIfStated({0}))
  return *Answer;)"},
    {"DirectX", DirectXInfo,
     "DirectXTTIImpl::isTargetIntrinsicWithScalarOpAtArg", "unsplit_operands",
     "Intrinsic::ID,unsigned",
     R"(if (auto Answer = isem::DirectX::isUnsplitOperandIfStated({0}, {1}))
  return *Answer;)"},
    // The result has the index -1, which is that of no operand.
    {"DirectX", DirectXInfo,
     "DirectXTTIImpl::isTargetIntrinsicWithOverloadTypeAtArg",
     "overloading_operands", "Intrinsic::ID,int",
     R"(if (auto Answer = isem::DirectX::isOverloadingOperandIfStated({0}, {1}))
  return *Answer;)"},
    {"DirectX", "lib/Target/DirectX/DXILShaderFlags.cpp", "checkWaveOps",
     "needs_wave_ops_flag", "Intrinsic::ID",
     R"(if (auto Answer = isem::DirectX::needsWaveOpsFlagIfStated({0}))
  return *Answer;)"}};

ArrayRef<TableHook> isem::dropin::getTableHooks() { return TableHooks; }

/// The names of the first parameters in \p Head, if they have \p Types.
static std::optional<SmallVector<StringRef>> matchParameters(Tokens Head,
                                                             StringRef Types) {
  Tokens Rest = Head.drop_until([](StringRef Token) { return Token == "("; });
  SmallVector<StringRef> Names;
  for (StringRef Type : split(Types, ',')) {
    if (Rest.empty() || Rest.front() == ")")
      return std::nullopt;
    Tokens Parameter = Rest.drop_front().take_until(
        [](StringRef Token) { return Token == "," || Token == ")"; });
    if (Parameter.empty())
      return std::nullopt;
    std::string Spelled;
    for (StringRef Token : Parameter.drop_back())
      if (Token != "const")
        Spelled += Token;
    if (Spelled != Type)
      return std::nullopt;
    Names.push_back(Parameter.back());
    Rest = Rest.drop_front(Parameter.size() + 1);
  }
  return Names;
}

/// The token before the statement that \p Token is part of, or null if no other
/// statement can go there.
static const StringRef *findStatementStart(const StringRef *Token) {
  auto EndsLabel = [](const StringRef *At) {
    return *At == ":" && is_contained({"if", "return", "switch"}, At[1]);
  };
  do
    --Token;
  while (!is_contained({";", "{", "}"}, *Token) && !Token->starts_with("#") &&
         !EndsLabel(Token));
  return Token[1] == "else" ? nullptr : Token;
}

/// The blanks that the line of \p Token starts with.
static StringRef getIndentation(const SourceFile &File, StringRef Token) {
  StringRef Text = File.getText();
  return Text.substr(Text.rfind('\n', Token.begin() - Text.begin()) + 1)
      .take_while([](char C) { return C == ' ' || C == '\t'; });
}

static Error includeTables(SourceFile &File, StringRef Target) {
  StringRef Lines = Target == "AMDGPU"
                        ? "#include \"isem/Backend/AMDGPUTables.h\"\n"
                        : "#define GET_TABLES\n"
                          "#include \"DirectXGenTables.inc\" // From isem.\n";
  if (any_of(File.getInsertions(), [&](const Insertion &Other) {
        return StringRef(Other.Text).ends_with(Lines);
      }))
    return Error::success();
  return addIncludes(File, Lines);
}

std::string TableHook::getComment() const {
  StringRef Name = Function.substr(Function.rfind(':') + 1);
  return formatv("// isem: {} asks the records first.", Name);
}

bool TableHook::isAmong(const Insertions &Earlier) const {
  return any_of(make_second_range(Earlier), [&](const Insertion &Old) {
    return StringRef(Old.Text).contains(getComment());
  });
}

Error TableHook::checkTables(const SourceFile &File, const Records &R) const {
  // One header serves all the hooks of a target.
  for (const TableHook &Other : TableHooks)
    if (const FactTable *T = findTable(R.Tables, Other.Table);
        Other.Target == Target && (!T || T->Where.isOfFork()))
      return File.error("your records have replaced isem's table " +
                        Other.Table);
  return Error::success();
}

Error TableHook::place(HookedFile &File) const {
  Expected<Definition> Found = File.findFunction(Function);
  if (!Found)
    return Found.takeError();
  Tokens Body = Found->Body;
  std::optional<SmallVector<StringRef>> Names =
      matchParameters(Found->Head, Parameters);
  if (!Names)
    return File.error("the first parameters of " + Function +
                      " must have names, and the types " + Parameters);
  if (!Calls.empty() && !is_contained(File.getTokens(), Calls))
    return File.error("cannot find " + Calls);

  const StringRef *After = Body.begin();
  if (const StringRef *Mark = find(Body, Before); Mark != Body.end())
    After = findStatementStart(Mark);
  else if (!Before.empty() && Before != "switch")
    After = nullptr;
  if (!After)
    return File.error("cannot find a place before the " + Before + " in " +
                      Function);
  if (Error E = includeTables(File, Target))
    return E;

  std::string Statements = getComment() + "\n" + Lines.str();
  for (auto [Index, Name] : enumerate(*Names)) {
    SmallVector<StringRef> Parts;
    StringRef(Statements).split(Parts, "{" + utostr(Index) + "}");
    Statements = join(Parts, Name);
  }
  std::string Text;
  for (StringRef Line : split(Statements, '\n'))
    Text += (getIndentation(File, After[1]) + Line + "\n").str();
  File.insertAfter(*After, Text);

  if (Before != "switch")
    return Error::success();
  for (StringRef Name : findIntrinsicCases(Tokens(After, Body.end())))
    File.Code.push_back(
        {HandWritten::Kind::TableCase, Name.str(), Name, {}, Function, Table});
  return Error::success();
}

std::vector<std::string>
isem::dropin::compareUniformityLists(const SourceFile &Lists,
                                     const Records &R) {
  std::vector<std::string> Warnings;
  auto Check = [&](StringRef Class, auto Disagrees, StringRef Effect) {
    for (Tokens Entry : findAll(Lists.getTokens(), {Class, "<"})) {
      StringRef Name = Entry.size() > 2 ? Entry[2] : "";
      if (Name.consume_front("int_") &&
          any_of(R.getEntries(Name, "uniformity"), [&](const Fact *F) {
            return Disagrees(F->Table->Answers[F->Answer], !F->When.isAlways());
          }))
        Warnings.push_back(formatv(
            "{}:{}: the records disagree with {}<int_{}>, {}; state its "
            "uniformity in AMDGPULocalSemantics.td",
            Lists.getPath(), Lists.getLine(Entry[0], /*WithInsertions=*/false),
            Class, Name, Effect));
    }
  };
  Check(
      "SourceOfDivergence",
      [](StringRef Answer, bool IsConditional) {
        return IsConditional || Answer == "always_uniform";
      },
      "so some calls may count as uniform");
  Check(
      "SourceOfDivergence",
      [](StringRef Answer, bool) { return Answer == "follows_operands"; },
      "which they overrule only under a condition");
  Check(
      "AlwaysUniform",
      [](StringRef Answer, bool IsConditional) {
        return IsConditional || Answer != "always_uniform";
      },
      "which no longer counts");
  return Warnings;
}
