//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Builds a module that holds one call of an intrinsic.
///
//===----------------------------------------------------------------------===//

#include "Probe.h"
#include "CallFacts.h"
#include "Motion.h"
#include "Snippets.h"
#include "Support/HostLLVM.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/IR/ValueSymbolTable.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;
using namespace llvm::isem;
using namespace llvm::isem::audit;

using Descriptor = Intrinsic::IITDescriptor;

namespace {

/// A type for each kind of overload, and a value for the immediates.
struct Guess {
  StringLiteral Any, Integer, Float, Vector, Pointer;
  unsigned Immediate;
};

} // namespace

static constexpr Guess Guesses[] = {
    {"i32", "i32", "float", "<2 x i32>", "ptr addrspace(1)", 0},
    {"float", "i64", "half", "<2 x float>", "ptr", 1},
    {"i64", "i16", "double", "<4 x i32>", "ptr addrspace(3)", 0}};

/// Keeps the table of results that the processes share small.
constexpr size_t MaxRecipesPerIntrinsic = 8;

Error isem::audit::findCandidates(Records &R) {
  for (const Recipe &Entry : R.Audit.Recipes) {
    Expected<NameGlob> Glob = NameGlob::create(Entry.Glob);
    if (!Glob)
      return createStringError(Entry.Where.str() + ": " +
                               toString(Glob.takeError()));
    for (Subject &I : R.Subjects) {
      if (!I.Code && I.matches(*Glob))
        I.Candidates.push_back({&Entry, 0});
      if (I.Candidates.size() > MaxRecipesPerIntrinsic)
        return createStringError(
            formatv("{}: {} has more recipes than the limit of {}",
                    Entry.Where.str(), I.Name, MaxRecipesPerIntrinsic));
    }
  }
  for (Subject &I : R.Subjects)
    findCallFacts(R, I);
  for (Subject &I : R.Subjects)
    if (I.Code)
      I.Candidates = {{}, {nullptr, 0, /*Unoptimized=*/true}};
    else if (I.Candidates.empty())
      for (unsigned Index : seq(std::size(Guesses)))
        I.Candidates.push_back({nullptr, Index});
  return Error::success();
}

std::vector<Setting> isem::audit::getSettings(const Records &R) {
  std::vector<Setting> Settings;
  for (bool InKernel : {false, true})
    for (unsigned Version : R.Worlds.CodeObjectVersions)
      for (bool GlobalISel : {false, true})
        Settings.push_back({Version, InKernel, GlobalISel});
  unsigned Newest = Settings.back().CodeObjectVersion;
  size_t MostChanges = 0;
  for (const Subject &I : R.Subjects)
    MostChanges = std::max(MostChanges, listChanges(I).size());
  for (unsigned Change : seq(MostChanges))
    for (bool GlobalISel : {false, true})
      Settings.push_back({Newest, false, GlobalISel, Setting::Changed, Change});
  if (!R.Audit.Quads)
    return Settings;
  for (Setting::Kind K : {Setting::Varied, Setting::Quads})
    Settings.push_back({Newest, false, false, K});
  for (Setting::Kind K : {Setting::Branches, Setting::VariedBranches})
    for (bool GlobalISel : {false, true})
      Settings.push_back({Newest, false, GlobalISel, K});
  return Settings;
}

static StringRef getTriple(const Trial &T) {
  if (T.How.From && !T.How.From->Triple.empty())
    return T.How.From->Triple;
  const AuditPlan::QuadTest *Quads = T.getQuadTest();
  return Quads ? Quads->Triple : T.R.Audit.Triple;
}

StringRef Trial::getCallingConv() const {
  if (How.From && !How.From->CallingConv.empty())
    return How.From->CallingConv;
  if (const AuditPlan::QuadTest *Quads = getQuadTest())
    return Quads->CallingConv;
  return In.InKernel ? R.EntryConventions.front() : "";
}

/// The guess at each overloaded type of \p IID.
static SmallVector<StringRef> guessTypes(Intrinsic::ID IID, const Guess &G) {
  SmallVector<Descriptor> Table;
  Intrinsic::getIntrinsicInfoTableEntries(IID, Table);
  SmallVector<StringRef> Types;
  for (const Descriptor &D : Table) {
    if (D.Kind == Descriptor::VecOfAnyPtrsToElt)
      Types.push_back("<2 x ptr addrspace(1)>");
    if (D.Kind != Descriptor::Argument ||
        D.getArgumentKind() == Descriptor::AK_MatchType)
      continue;
    Descriptor::ArgKind Kind = D.getArgumentKind();
    Types.push_back(Kind == Descriptor::AK_AnyInteger   ? G.Integer
                    : Kind == Descriptor::AK_AnyFloat   ? G.Float
                    : Kind == Descriptor::AK_AnyVector  ? G.Vector
                    : Kind == Descriptor::AK_AnyPointer ? G.Pointer
                                                        : G.Any);
  }
  return Types;
}

static Expected<SmallVector<Type *>>
getOverloads(Intrinsic::ID IID, const Candidate &C, Module &M) {
  SmallVector<StringRef> Names = guessTypes(IID, Guesses[C.Guess]);
  if (C.From && !C.From->Types.empty()) {
    ArrayRef<std::string> Given = C.From->Types;
    size_t Gap = find(Given, "*") - Given.begin();
    ArrayRef<std::string> Last =
        Given.drop_front(std::min(Gap + 1, Given.size()));
    if (Gap + Last.size() > Names.size() ||
        (Gap == Given.size() && Gap != Names.size()))
      return createStringError(
          formatv("the recipe at {} does not give {} types",
                  C.From->Where.str(), Names.size()));
    copy(Given.take_front(Gap), Names.begin());
    copy(Last, Names.end() - Last.size());
  }

  SmallVector<Type *> Types;
  for (StringRef Name : Names) {
    SMDiagnostic Fault;
    Types.push_back(parseType(Name, Fault, M));
    if (!Types.back())
      return createStringError("'" + Name + "' is not a type");
  }
  return Types;
}

static std::optional<StringRef> findOperand(const Candidate &C, int Index,
                                            int Count) {
  if (C.From)
    for (StringRef Entry : C.From->Operands) {
      auto [Position, Text] = Entry.split('=');
      if (Position == itostr(Index) || Position == itostr(Index - Count))
        return Text;
    }
  return std::nullopt;
}

/// Operands and results live at a fixed address, which takes no input to find.
constexpr uint64_t ProbeAddress = 4096;
constexpr uint64_t BytesPerOperand = 256;

Value *isem::audit::getProbeAddress(IRBuilderBase &B, unsigned AddressSpace) {
  return B.CreateIntToPtr(B.getInt64(ProbeAddress), B.getPtrTy(AddressSpace));
}

bool isem::audit::isProbeAddress(const Value *Pointer) {
  using namespace PatternMatch;
  const auto *Base = dyn_cast<Operator>(getUnderlyingObject(Pointer));
  return Base && match(Base, m_IntToPtr(m_SpecificInt(ProbeAddress)));
}

std::optional<unsigned> isem::audit::findOperandNumber(const Value *V) {
  const auto *Load = dyn_cast_or_null<LoadInst>(V);
  if (!Load || !isProbeAddress(Load->getPointerOperand()))
    return std::nullopt;
  int64_t Offset = 0;
  GetPointerBaseWithConstantOffset(Load->getPointerOperand(), Offset,
                                   Load->getDataLayout());
  return Offset / BytesPerOperand;
}

static Value *buildMetadata(LLVMContext &Context, StringRef Text) {
  if (Text.consume_front("!"))
    return MetadataAsValue::get(Context, MDString::get(Context, Text));
  return MetadataAsValue::get(
      Context, MDNode::get(Context, MDString::get(Context, Text)));
}

static Expected<Value *> buildOperand(IRBuilderBase &B, const Argument &Param,
                                      const Candidate &C, const Setting &S) {
  Type *Ty = Param.getType();
  LLVMContext &Context = B.getContext();
  std::optional<StringRef> Given =
      findOperand(C, int(Param.getArgNo()), int(Param.getParent()->arg_size()));
  if (Ty->isMetadataTy())
    return buildMetadata(Context, Given.value_or(""));
  Function &Caller = *B.GetInsertBlock()->getParent();
  if (Given && (Given->starts_with("%") || Given->starts_with("@"))) {
    Value *Named =
        Given->front() == '%'
            ? Caller.getValueSymbolTable()->lookup(Given->drop_front())
            : Caller.getParent()->getNamedValue(Given->drop_front());
    if (!Named || Named->getType() != Ty)
      return createStringError("the recipe has no " + *Given +
                               " of the right type");
    return Named;
  }
  if (Given) {
    std::string Text;
    raw_string_ostream(Text) << *Ty << ' ' << *Given;
    SMDiagnostic Fault;
    if (Constant *Parsed =
            parseConstantValue(Text, Fault, *Param.getParent()->getParent()))
      return Parsed;
    return createStringError("'" + Text + "' is not a constant");
  }
  if (Ty->isTokenTy())
    return ConstantTokenNone::get(Context);
  if (Param.hasAttribute(Attribute::ImmArg)) {
    if (std::optional<ConstantRange> Range = Param.getRange())
      return ConstantInt::get(Ty, Range->getLower());
    return Ty->isIntegerTy() ? ConstantInt::get(Ty, Guesses[C.Guess].Immediate)
                             : Constant::getNullValue(Ty);
  }
  // A load from constant memory is uniform, so it suits either register file,
  // and a flat one is divergent. The optimizer knows nothing of either's value.
  unsigned Space = S.K == Setting::Varied || S.K == Setting::VariedBranches
                       ? AMDGPUAS::FLAT_ADDRESS
                       : AMDGPUAS::CONSTANT_ADDRESS;
  Value *Address =
      B.CreatePtrAdd(getProbeAddress(B, Space),
                     B.getInt64(BytesPerOperand * Param.getArgNo()));
  return B.CreateAlignedLoad(Ty, Address, Align(256));
}

static Expected<CallBase *> buildCall(Function &Caller, Intrinsic::ID IID,
                                      const Candidate &C, const Setting &S) {
  Module &M = *Caller.getParent();
  Expected<SmallVector<Type *>> Overloads = getOverloads(IID, C, M);
  if (!Overloads)
    return Overloads.takeError();
  IRBuilder<> B(Caller.front().getTerminator());
  Function *Callee = Intrinsic::getOrInsertDeclaration(&M, IID, *Overloads);
  SmallVector<Value *> Operands;
  for (const Argument &Param : Callee->args()) {
    Expected<Value *> Operand = buildOperand(B, Param, C, S);
    if (!Operand)
      return Operand.takeError();
    Operands.push_back(*Operand);
  }

  CallBase *Call = B.CreateCall(Callee, Operands);
  if (Caller.hasFnAttribute(Attribute::StrictFP))
    Call->addFnAttr(Attribute::StrictFP);
  if (C.From) {
    for (unsigned Index : C.From->InRegOperands)
      if (Index < Operands.size())
        Call->addParamAttr(Index, Attribute::InReg);
    for (StringRef Entry : C.From->CallAttributes)
      Call->addFnAttr(Attribute::get(M.getContext(), Entry.split('=').first,
                                     Entry.split('=').second));
  }
  if (Callee->doesNotReturn()) {
    B.CreateUnreachable();
    B.GetInsertPoint()->eraseFromParent();
  }
  return Call;
}

static Expected<CallBase *> findCall(Function &Caller, Intrinsic::ID IID) {
  for (Instruction &I : instructions(Caller))
    if (auto *Call = dyn_cast<CallInst>(&I);
        Call && Call->getIntrinsicID() == IID)
      return Call;
  return createStringError("the body of the recipe does not call it");
}

/// The function that is to hold the call, and what it names.
static std::string printCaller(StringRef CallingConv, const Recipe &From) {
  StringRef Parameters = From.Parameters;
  if (Parameters.empty() && any_of(From.Operands, [](StringRef Entry) {
        return Entry.contains("=%");
      }))
    Parameters = "i32 inreg %scalar, i32 %vector";
  return formatv("define {} void @{}({}) {} {{\n{}\nret void }\n{}",
                 CallingConv, ProbeName, Parameters, From.FunctionAttributes,
                 From.Body, From.Declarations);
}

Expected<Probe> isem::audit::buildProbe(const Trial &T) {
  if (const std::optional<Snippet> &Code = T.I.Code)
    return buildSnippet(T, *Code);
  Intrinsic::ID IID = Intrinsic::lookupIntrinsicID(T.I.Name);
  if (!IID || Intrinsic::getBaseName(IID) != T.I.Name)
    return createStringError("this LLVM does not have it");

  static const Recipe Empty;
  const Recipe &From = T.How.From ? *T.How.From : Empty;
  SMDiagnostic Fault;
  Probe P;
  P.M = parseAssemblyString(printCaller(T.getCallingConv(), From), Fault,
                            *P.Context);
  if (!P.M)
    return createStringError("the recipe gives bad IR: " + Fault.getMessage());
  Triple TT(getTriple(T));
  P.M->setTargetTriple(TT);
  P.M->setDataLayout(computeDataLayout(TT));
  P.M->addModuleFlag(Module::Error, T.R.CodeObjectFlag,
                     T.In.CodeObjectVersion * 100);

  Function &Caller = *P.M->getFunction(ProbeName);
  if (Error E = (From.Body.empty() ? buildCall(Caller, IID, T.How, T.In)
                                   : findCall(Caller, IID))
                    .moveInto(P.Call))
    return E;
  if (T.In.K == Setting::Changed &&
      !listChanges(T.I)[T.In.Change].applyTo(*P.Call))
    return createStringError("it has no such immediate");
  if (P.Call->getType()->isSized()) {
    IRBuilder<> B(P.Call->getNextNode());
    B.CreateAlignedStore(P.Call, getProbeAddress(B, AMDGPUAS::GLOBAL_ADDRESS),
                         Align(256), /*isVolatile=*/true);
  }
  if (T.In.hasBranches()) {
    if (P.Call->use_empty())
      return createStringError("its result cannot be stored");
    repeatAcrossBranches(*P.Call);
  }

  std::string Complaint;
  raw_string_ostream OS(Complaint);
  if (verifyModule(*P.M, &OS))
    return createStringError(StringRef(Complaint).split('\n').first);
  return P;
}
