//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The hooks that give amdgpu-attributor the inputs and the needs of the
/// records.
///
//===----------------------------------------------------------------------===//

#include "Hooks.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem::dropin;

static Scope getScope() { return {"AMDGPU", "attributor"}; }

//===--- The list of inputs -----------------------------------------------===//

/// Each has the enumerator at index 2, and the attribute at index 4.
static SmallVector<Tokens> findInputs(const SourceFile &File) {
  SmallVector<Tokens> Entries;
  for (Tokens At : findAll(File.getTokens(), {"AMDGPU_ATTRIBUTE", "("}))
    Entries.push_back(At.take_front(1 + takeBrackets(At.drop_front()).size()));
  return Entries;
}

constexpr size_t TokensOfInput = 6;

static std::string getAttributeFact(Tokens Entry) {
  return "attribute " + Entry[4].trim('"').str();
}

static void findInputPieces(Survey &S) {
  S.Hooked.insert("AMDGPU_ATTRIBUTE");
  for (Tokens Entry : findInputs(S.File))
    if (Entry.size() == TokensOfInput)
      S.add(Entry[2].str(), Entry,
            {getScope(), formatv("input {} {},{}", Entry[2], Entry[4].trim('"'),
                                 getAttributeFact(Entry))})
          .SpeaksForItself = true;
}

/// The records' inputs come first, because the glue takes them by position.
static Error hookInputs(SourceFile &File, const Coverage &Covered) {
  Tokens All = File.getTokens();
  if (All.empty() || !All.back().contains("undef"))
    return File.error("cannot find the #undef of AMDGPU_ATTRIBUTE at its end");
  for (Tokens Entry : findInputs(File)) {
    if (Entry.size() != TokensOfInput)
      return File.error(
          "each AMDGPU_ATTRIBUTE must hold a name and one string");
    // With two bits for one attribute, either would make the promise.
    if (Covered.states("AMDGPU", getAttributeFact(Entry)))
      return createStringError(formatv(
          "{}:{}: the records have {} under another name than {}; use theirs",
          File.getPath(), File.getLine(Entry[0]), Entry[4], Entry[2]));
  }
  File.insertBefore(All.front(), "#include \"AMDGPUGenAttributes.def\"\n\n");
  return Error::success();
}

//===--- The inference ----------------------------------------------------===//

namespace {
struct Method {
  StringLiteral Name;
  /// What ends the body once LLVM's is gone, and what starts one that is left.
  StringLiteral Alone, Beside;
  /// Whether the body can do without Alone.
  bool (*IsComplete)(Tokens Body);
};
} // namespace

static constexpr Method Methods[] = {
    {"AAAMDAttributesFunction::initialize",
     "isem::initializeInputs<AMDGPUInformationCache>({0}, *this);",
     "auto AtExit = isem::addInitialNeeds<AMDGPUInformationCache>({0}, "
     "*this);",
     [](Tokens Body) {
       return is_contained(Body, "addKnownBits") ||
              is_contained(Body, "return");
     }},
    {"AAAMDAttributesFunction::updateImpl",
     "return isem::updateInputs<AMDGPUInformationCache>({0}, *this);",
     "// The Attributor calls again after a change.\n"
     "if (isem::addNeeds<AMDGPUInformationCache>({0}, *this))\n"
     "  return ChangeStatus::CHANGED;",
     leaves}};

/// The two bodies rely on each other, so they go or stay together.
static void findInferencePieces(Survey &S) {
  S.Hooked.insert_range(std::array{"TM", "getCodeObjectVersion"});
  std::vector<std::string> Names;
  for (const Method &M : Methods) {
    S.Hooked.insert(getBareName(M.Name));
    if (auto Found = expectedToOptional(S.File.findFunction(M.Name));
        Found && M.IsComplete(Found->Body))
      S.add(Names.emplace_back(getBareName(M.Name)), getInside(Found->Body),
            {getScope()});
  }
  for (const std::string &Name : Names)
    S.Pieces[Name].GoesWith = Names;
}

static Error hookInformationCache(SourceFile &File) {
  Expected<Definition> Cache = File.findClass("AMDGPUInformationCache");
  if (!Cache)
    return Cache.takeError();
  if (!is_contained(Cache->Body, "getCodeObjectVersion"))
    return File.error("cannot find getCodeObjectVersion");
  Expected<Tokens> Member =
      File.findOne(Cache->Body, {"&", "TM", ";"}, "AMDGPUInformationCache::TM");
  if (!Member)
    return Member.takeError();
  File.insertAfter((*Member)[2], "  isem::ModuleFacts Semantics;\n");
  return Error::success();
}

static Error hookInference(SourceFile &File, const Coverage &) {
  if (Error E = hookInformationCache(File))
    return E;
  for (const Method &M : Methods) {
    auto Found = HookedFunction::find(File, M.Name, "Attributor&");
    if (!Found)
      return Found.takeError();
    if (M.IsComplete(Found->Body))
      Found->insert(File, Found->Body.begin(), M.Beside + "\n");
    else
      Found->insert(File, Found->Body.end() - 2, M.Alone);
  }

  // The class was renamed when it began to count the registers.
  auto Registers = HookedFunction::find(File,
                                        File.mentions("AAAMDGPUMinAGPRAlloc")
                                            ? "AAAMDGPUMinAGPRAlloc::initialize"
                                            : "AAAMDGPUNoAGPR::initialize",
                                        "Attributor&");
  if (!Registers)
    return Registers.takeError();
  Registers->insert(
      File, Registers->Body.begin(),
      "if (isem::initializeRegisters<AMDGPUInformationCache>({0}, *this))\n"
      "  return;\n");
  return addIncludes(File, "#include \"isem/Backend/AMDGPUInputs.h\"\n");
}

void isem::dropin::addAttributorHooks(std::vector<Hook> &Hooks) {
  Hooks.push_back({getScope(), getBackendPath("AMDGPU", "AMDGPUAttributes.def"),
                   hookInputs, findInputPieces});
  Hooks.push_back({getScope(), getBackendPath("AMDGPU", "AMDGPUAttributor.cpp"),
                   hookInference, findInferencePieces});
}
