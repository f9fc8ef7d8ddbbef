//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Runs LLVM's instruction selection, and sees what the machine code does.
///
//===----------------------------------------------------------------------===//

#include "Selector.h"
#include "llvm/ADT/SmallSet.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/CodeGen/MIRYamlMapping.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineModuleInfo.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/IR/Operator.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/PassInfo.h"
#include "llvm/PassRegistry.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;
using namespace llvm::isem;
using namespace llvm::isem::audit;

namespace {

/// Shows the probe's machine code to a function.
class Observer final : public MachineFunctionPass {
public:
  static char ID;

  explicit Observer(std::function<void(const MachineFunction &)> Observe)
      : MachineFunctionPass(ID), Observe(std::move(Observe)) {}

  bool runOnMachineFunction(MachineFunction &MF) override {
    if (MF.getName() == ProbeName)
      Observe(MF);
    return false;
  }
  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesAll();
    MachineFunctionPass::getAnalysisUsage(AU);
  }

private:
  std::function<void(const MachineFunction &)> Observe;
};

/// Keeps the first error instead of ending the process.
struct ErrorCatcher final : DiagnosticHandler {
  std::string &Message;

  explicit ErrorCatcher(std::string &Message) : Message(Message) {}

  bool handleDiagnostics(const DiagnosticInfo &Diagnostic) override {
    if (Diagnostic.getSeverity() == DS_Error && Message.empty()) {
      raw_string_ostream OS(Message);
      DiagnosticPrinterRawOStream Printer(OS);
      if (const auto *Unsupported =
              dyn_cast<DiagnosticInfoUnsupported>(&Diagnostic))
        OS << Unsupported->getMessage();
      else
        Diagnostic.print(Printer);
    }
    return true;
  }
};

} // namespace

char Observer::ID = 0;

/// The backend's own record of its arguments is private, except as MIR.
static std::string printFunctionInfo(const MachineFunction &MF) {
  std::unique_ptr<yaml::MachineFunctionInfo> Info(
      MF.getTarget().convertFuncInfoToYAML(MF));
  std::string Text;
  raw_string_ostream OS(Text);
  yaml::Output Printer(OS);
  Printer << Info;
  return Text;
}

/// Finds `sgpr4` in `key: { reg: '$sgpr4' }`.
static StringRef findArgumentRegister(StringRef Info, StringRef Key) {
  if (Key.empty())
    return "";
  StringRef Entry =
      Info.split((" " + Key + ":").str()).second.split('\n').first;
  return Entry.split("'$").second.split('\'').first;
}

/// Whether two names, such as `sgpr4_sgpr5` and `SGPR5`, share a register.
static bool overlap(StringRef A, StringRef B) {
  return any_of(split(A, '_'), [&](StringRef PartOfA) {
    return any_of(split(B, '_'), [&](StringRef PartOfB) {
      return PartOfA.equals_insensitive(PartOfB);
    });
  });
}

/// The address spaces out of which \p F casts a pointer that it may access.
static SmallSet<unsigned, 4> findCasts(const Function &F) {
  SmallSet<unsigned, 4> From;
  for (const Instruction &I : instructions(F)) {
    for (const Value *Operand : I.operand_values())
      if (const auto *Cast = dyn_cast<AddrSpaceCastOperator>(Operand);
          isa_and_present<Constant>(Cast))
        From.insert(Cast->getSrcAddressSpace());
    // The backend turns some casts into an intrinsic.
    if (!isa<AddrSpaceCastInst, IntrinsicInst>(I) ||
        all_of(I.users(), IsaPred<ICmpInst>))
      continue;
    Type *Source = I.getOperand(0)->getType();
    if (Source->isPtrOrPtrVectorTy() && I.getType()->isPtrOrPtrVectorTy() &&
        Source != I.getType() && !isa<Function>(I.getOperand(0)))
      From.insert(Source->getPointerAddressSpace());
  }
  return From;
}

/// The offset of a load of constant memory that no IR value stands for.
static std::optional<unsigned> getAddedLoad(const MachineInstr &MI) {
  const TargetSubtargetInfo &ST = MI.getMF()->getSubtarget();
  SmallVector<const MachineOperand *> Bases;
  int64_t Offset = 0;
  bool IsScalable = false;
  LocationSize Width = LocationSize::precise(0);
  if (!MI.hasOneMemOperand() || MI.memoperands().front()->getValue() ||
      MI.memoperands().front()->getAddrSpace() != AMDGPUAS::CONSTANT_ADDRESS ||
      !ST.getInstrInfo()->getMemOperandsWithOffsetWidth(
          MI, Bases, Offset, IsScalable, Width, ST.getRegisterInfo()))
    return std::nullopt;
  return Offset;
}

static void findInputs(const Records &R, const MachineFunction &MF,
                       Observation &Seen) {
  for (auto [Bit, Input] : enumerate(R.Needs.Inputs))
    Seen.Promised |= InputMask(MF.getFunction().hasFnAttribute(Input.Attribute))
                     << Bit;
  for (unsigned From : findCasts(MF.getFunction()))
    for (const Arrival &A : R.Audit.Arrivals)
      if (is_contained(A.ServesCastsFrom, From))
        Seen.ServesCasts |= InputMask(1) << A.Input;

  SetVector<MCRegister> Used;
  bool LoadsOnItsOwn = false;
  for (const MachineBasicBlock &MBB : MF) {
    // The argument of a call may take the register that an input arrived in.
    SmallSet<Register, 8> Overwritten;
    for (const MachineInstr &MI : MBB) {
      // A stack map counts as a call only so that nothing moves across it.
      Seen.MakesCall |= MI.isCall() && MI.getOpcode() != TargetOpcode::STACKMAP;
      // The probe's loads all come from IR values.
      LoadsOnItsOwn |=
          any_of(MI.memoperands(), [](const MachineMemOperand *MMO) {
            return MMO->isLoad() && !MMO->getValue();
          });
      if (std::optional<unsigned> Offset = getAddedLoad(MI))
        Seen.AddedLoad = Offset;
      if (MI.isCopy() && MI.getOperand(0).getReg().isVirtual() &&
          MF.getRegInfo().use_empty(MI.getOperand(0).getReg()))
        continue;
      for (const MachineOperand &Operand : MI.all_uses())
        if (Operand.getReg().isPhysical() &&
            !Overwritten.contains(Operand.getReg()))
          Used.insert(Operand.getReg().asMCReg());
      if (MI.isCopy() && MI.getOperand(0).getReg().isPhysical())
        Overwritten.insert(MI.getOperand(0).getReg());
    }
  }

  std::string Info = printFunctionInfo(MF);
  SmallSetVector<InputMask, 8> Reads;
  for (MCRegister Reg : Used) {
    auto IsRead = [&](StringRef Name) {
      return overlap(Name, MF.getSubtarget().getRegisterInfo()->getName(Reg));
    };
    InputMask Inputs = 0;
    for (const Arrival &A : R.Audit.Arrivals)
      if (IsRead(findArgumentRegister(Info, A.Argument)) ||
          any_of(A.Registers, IsRead) ||
          (LoadsOnItsOwn &&
           IsRead(findArgumentRegister(Info, A.EntryLoadsThrough))))
        Inputs |= InputMask(1) << A.Input;
    if (Inputs)
      Reads.insert(Inputs);
  }
  copy(Reads.getArrayRef().take_front(Seen.Reads.size()), Seen.Reads.begin());
}

/// Notes the instructions by which the pass of \p Test turns whole quads on.
static void findQuads(const AuditPlan::QuadTest &Test,
                      const MachineFunction &MF, MachineEffects &Effects) {
  for (const MachineBasicBlock &MBB : MF)
    for (const MachineInstr &MI : MBB) {
      StringRef Name =
          MF.getSubtarget().getInstrInfo()->getName(MI.getOpcode());
      // The call itself may be such an instruction, on some other mask.
      if (matchesAny(Test.Opcodes, Name) &&
          any_of(MI.all_defs(), [&](const MachineOperand &Def) {
            return Def.getReg().isPhysical() &&
                   MF.getRegInfo().isReserved(Def.getReg());
          })) {
        MachineEffects::Instruction Found = {MI.getOpcode(), 0, false};
        Found.set(Effect::WholeQuads, true);
        Effects.add(Found);
      }
    }
}

Expected<Selector> Selector::create(const Records &R, StringRef CPU) {
  SmallVector<StringRef> Triples = {R.Audit.Triple};
  for (const Recipe &Entry : R.Audit.Recipes)
    if (!Entry.Triple.empty())
      Triples.push_back(Entry.Triple);
  if (const std::optional<AuditPlan::QuadTest> &Quads = R.Audit.Quads) {
    Triples.push_back(Quads->Triple);
    const PassInfo *Info =
        PassRegistry::getPassRegistry()->getPassInfo(Quads->Pass);
    if (!Info || !Info->getNormalCtor())
      return createStringError("this LLVM has no pass '" + Quads->Pass + "'");
  }

  Selector S;
  for (StringRef Name : Triples) {
    std::unique_ptr<TargetMachine> &TM = S.Machines[Name];
    if (TM)
      continue;
    Triple TT(Name);
    std::string Fault;
    const Target *Backend = TargetRegistry::lookupTarget(TT, Fault);
    if (!Backend)
      return createStringError(Fault);
    if (!std::unique_ptr<MCSubtargetInfo>(
             Backend->createMCSubtargetInfo(forRegistry(TT), "", ""))
             ->isCPUStringValid(CPU))
      return createStringError("'" + CPU + "' is not a processor of " + Name);
    TM.reset(Backend->createTargetMachine(TT, CPU, "", {}, std::nullopt));

    LLVMContext Context;
    Module Empty("", Context);
    TM->getSubtargetImpl(
        *Function::Create(FunctionType::get(Type::getVoidTy(Context), false),
                          Function::ExternalLinkage, "", Empty));
  }
  return S;
}

Expected<Observation> Selector::select(const Trial &T, Module &M,
                                       const CallBase *Call,
                                       SmallVectorImpl<char> *Assembly) {
  TargetMachine &TM = getMachine(M.getTargetTriple().str());
  Observation Seen;
  // The passes may replace the call.
  if (Call)
    Seen.ByLLVM =
        askUniformity(TM.getTargetTransformInfo(*Call->getCaller()), Call);
  bool IsConvergent = Call && Call->isConvergent();

  TM.setOptLevel(T.How.Unoptimized ? CodeGenOptLevel::None
                                   : CodeGenOptLevel::Default);
  TM.setFastISel(false);
  TM.setGlobalISel(T.In.GlobalISel);
  TM.setGlobalISelAbort(GlobalISelAbortMode::Enable);
  std::string Message;
  M.getContext().setDiagnosticHandler(std::make_unique<ErrorCatcher>(Message));

  // The passes write to it until they are destroyed.
  std::optional<raw_svector_ostream> OS;
  legacy::PassManager PM;
  PM.add(new TargetLibraryInfoWrapperPass(M.getTargetTriple()));
  auto *MMI = new MachineModuleInfoWrapperPass(&TM);
  TargetPassConfig *Config = TM.createPassConfig(PM);
  Config->setDisableVerify(true);
  PM.add(Config);
  PM.add(MMI);
  if (Config->addISelPasses())
    return createStringError("the backend has no such selector");

  const AuditPlan::QuadTest *Quads = T.getQuadTest();
  auto AddPass = [&](StringRef Name) {
    PM.add(PassRegistry::getPassRegistry()->getPassInfo(Name)->createPass());
  };
  if (Quads)
    AddPass(Quads->Pass);
  // A dead user would keep an instruction from sinking.
  if (T.In.hasBranches())
    AddPass("dead-mi-elimination");
  bool Selected = false;
  Census Last;
  PM.add(new Observer([&](const MachineFunction &MF) {
    Selected = true;
    if (T.In.hasBranches()) {
      Last = Census(MF);
      return;
    }
    if (Quads)
      return findQuads(*Quads, MF, Seen.Effects);
    findInputs(T.R, MF, Seen);
    Seen.Memory = findMemoryOperands(MF);
    // Operands that vary bring in loops and branches of the backend's own.
    if (Call)
      Seen.Effects = findEffects(MF, IsConvergent,
                                 /*OfResultOnly=*/T.In.K == Setting::Varied);
  }));
  if (T.In.hasBranches())
    for (unsigned Position : seq(std::size(Movers))) {
      AddPass(Movers[Position].Pass);
      PM.add(new Observer([&, Position](const MachineFunction &MF) {
        Census Before = std::exchange(Last, Census(MF));
        Before.findLosses(Last, Position, Seen.Moved);
      }));
    }

  if (Assembly)
    Config->addMachinePasses();
  Config->setInitialized();
  if (Assembly && TM.addAsmPrinter(PM, OS.emplace(*Assembly), nullptr,
                                   CodeGenFileType::AssemblyFile,
                                   MMI->getMMI().getContext()))
    return createStringError("the backend cannot print assembly");
  PM.run(M);

  M.getContext().setDiagnosticHandler(std::make_unique<DiagnosticHandler>());
  if (!Message.empty() || !Selected)
    return createStringError(Message.empty() ? "no machine code came out"
                                             : Message);
  return Seen;
}
