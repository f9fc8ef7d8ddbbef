//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The queries. Each is one row: its types, its C++, and what a proof may take
/// its answer to promise.
///
//===----------------------------------------------------------------------===//

#include "Term/Query.h"
#include "Term/Interpreter.h"

using namespace llvm;
using namespace llvm::isem;

/// No analysis says anything of poison, or of a lane that is not active.
static const Node *
fitToEach(Interpreter &I, const Node *Answer, const Values &Value,
          function_ref<const Node *(const Node *, const Node *)> Weaken) {
  for (auto [Index, Lane] : enumerate(I.Wave))
    for (unsigned Element = 0; Element != Value.countElements(); ++Element) {
      Scalar S = Value.at(Index, Element);
      Answer = I.C.select(I.C.all(Lane.IsActive, I.C.negate(S.Poison)),
                          Weaken(Answer, S.Bits), Answer);
    }
  return Answer;
}

template <const char *Operator, bool Inverts = false>
static const Node *bound(Interpreter &I, const Node *Answer,
                         const Values &Value) {
  return fitToEach(I, Answer, Value, [&](const Node *SoFar, const Node *Bits) {
    ScalarType Type = Bits->Type;
    if (Inverts)
      Bits = I.C.apply("xor", {Bits, I.C.getInt(Type.Width, -1)}, Type);
    return I.C.apply(Operator, {SoFar, Bits}, Type);
  });
}

template <const char *Test>
static const Node *never(Interpreter &I, const Node *Answer,
                         const Values &Value) {
  return fitToEach(I, Answer, Value, [&](const Node *SoFar, const Node *Bits) {
    return I.C.all(SoFar, I.C.negate(I.C.apply(Test, Bits)));
  });
}

static const Node *uniform(Interpreter &I, const Node *Answer,
                           const Values &Value) {
  Circuit &C = I.C;
  for (auto [Index, Lane] : enumerate(I.Wave))
    for (unsigned Other = 0; Other != Index; ++Other)
      for (unsigned Element = 0; Element != Value.countElements(); ++Element) {
        Scalar A = Value.at(Index, Element), B = Value.at(Other, Element);
        const Node *Both = C.all(Lane.IsActive, I.Wave[Other].IsActive);
        const Node *Agree =
            C.all(C.equal(A.Bits, B.Bits), C.equal(A.Poison, B.Poison));
        Answer = C.all(Answer, C.any(C.negate(Both), Agree));
      }
  return Answer;
}

template <bool Flushes>
static const Node *denormalMode(Interpreter &I, const Node *Answer,
                                const Values &Value) {
  for (StringRef What : {"operands", "results"}) {
    const Node *Does = I.flushes(Value.getScalarType(), What);
    Answer = I.C.all(Answer, Flushes ? Does : I.C.negate(Does));
  }
  return Answer;
}

static const Node *width(Interpreter &I, const Node *, const Values &Value) {
  return I.C.getInt(32, Value.getScalarType().Width);
}

static const Node *elements(Interpreter &I, const Node *, const Values &Value) {
  return I.C.getInt(32, Value.countElements());
}

const Query *isem::findQuery(StringRef Name) {
  static constexpr char And[] = "and", UMin[] = "umin", UMax[] = "umax",
                        SMin[] = "smin", SMax[] = "smax", NaN[] = "is_nan",
                        Signaling[] = "is_signaling", Zero[] = "is_zero",
                        Infinite[] = "is_infinite", Denormal[] = "is_denormal",
                        Negative[] = "is_negative";
  constexpr auto Leaf = Query::Subject::Leaf;
  constexpr auto Instruction = Query::Subject::Instruction;
  static const Query Rows[] = {
      {"known_zeros", "I I", Leaf, "getKnownBits(Site, A).Zero",
       bound<And, true>},
      {"known_ones", "I I", Leaf, "getKnownBits(Site, A).One", bound<And>},
      {"known_umin", "I I", Leaf, "getUnsignedRange(Site, A).getUnsignedMin()",
       bound<UMin>},
      {"known_umax", "I I", Leaf, "getUnsignedRange(Site, A).getUnsignedMax()",
       bound<UMax>},
      {"known_smin", "I I", Leaf, "getSignedRange(Site, A).getSignedMin()",
       bound<SMin>},
      {"known_smax", "I I", Leaf, "getSignedRange(Site, A).getSignedMax()",
       bound<SMax>},

      {"never_nan", "b. F", Leaf, "isNever(Site, A, fcNan)", never<NaN>},
      {"never_signaling", "b. F", Leaf, "isNever(Site, A, fcSNan)",
       never<Signaling>},
      {"never_infinite", "b. F", Leaf, "isNever(Site, A, fcInf)",
       never<Infinite>},
      {"never_zero", "b. F", Leaf, "isNever(Site, A, fcZero)", never<Zero>},
      {"never_denormal", "b. F", Leaf, "isNever(Site, A, fcSubnormal)",
       never<Denormal>},
      {"never_negative", "b. F", Leaf, "hasClearSignBit(Site, A)",
       never<Negative>},
      {"keeps_denormals", "b. F", Query::Subject::Either,
       "hasDenormalMode(Site, A, DenormalMode::getIEEE())",
       denormalMode<false>},
      {"flushes_denormals", "b. F", Leaf,
       "hasDenormalMode(Site, A, DenormalMode::getPreserveSign())",
       denormalMode<true>},

      {"is_uniform", "b. T", Leaf, "isUniform(Site, A)", uniform},
      {"is_uniform_to_llvm", "b. T", Leaf, "isUniformToLLVM(Site, A)", uniform},
      {"is_constant", "b. T", Query::Subject::Either, "isa<Constant>(A)",
       nullptr},
      {"width_of", "w. T", Leaf, "getElementWidth(Site, A)", width},
      {"elements_of", "w. T", Leaf, "countElements(A->getType())", elements},
      {"address_space_of", "w. T", Query::Subject::Either, "getAddressSpace(A)",
       nullptr},

      {"in_same_block", "b. T", Instruction, "isInSameBlock(Site, A)", nullptr},
      {"makes_no_poison", "b. T", Instruction, "makesNoPoison(A)", nullptr},
      {"takes_any_left", "b. T", Instruction, "takesAnyLeft(A)", nullptr},
      {"no_extra_nsz", "b. F", Instruction, "hasNoExtraNsz(Site, A)", nullptr},
      {"fpmath_ulps", "w. F", Instruction, "getWholeULPs(A)", nullptr}};
  const Query *Found =
      find_if(Rows, [&](const Query &Q) { return Q.Name == Name; });
  return Found == std::end(Rows) ? nullptr : Found;
}
