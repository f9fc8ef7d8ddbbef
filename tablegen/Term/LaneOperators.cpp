//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The operators that look at other elements of a vector, or at the wave.
///
//===----------------------------------------------------------------------===//

#include "Term/Interpreter.h"

using namespace llvm;
using namespace llvm::isem;

using Operands = ArrayRef<Values>;

static Scalar combine(Circuit &C, StringRef Operator, Scalar A, Scalar B) {
  return {C.apply(Operator, {A.Bits, B.Bits}, A.Bits->Type),
          C.any(A.Poison, B.Poison)};
}

static Values element(Interpreter &I, Operands In, const TypeFacts &Type) {
  return I.forEach(Type, [&](unsigned Lane, unsigned Element) {
    Scalar Index = In[1].at(Lane, Element);
    Scalar Result = In[0].at(Lane, 0);
    for (unsigned Other = 1; Other != In[0].countElements(); ++Other)
      Result = I.select(I.C.equal(Index.Bits, I.C.getInt(32, Other)),
                        In[0].at(Lane, Other), Result);
    return Scalar{Result.Bits, I.C.any(Result.Poison, Index.Poison)};
  });
}

static Values elementIndex(Interpreter &I, Operands, const TypeFacts &Type) {
  return I.forEach(Type, [&](unsigned, unsigned Element) {
    return I.defined(I.C.getInt(32, Element));
  });
}

template <const char *Operator>
static Values reduce(Interpreter &I, Operands In, const TypeFacts &Type) {
  return I.forEach(Type, [&](unsigned Lane, unsigned) {
    Scalar Result = In[0].at(Lane, 0);
    for (unsigned Element = 1; Element != In[0].countElements(); ++Element)
      Result = combine(I.C, Operator, Result, In[0].at(Lane, Element));
    return Result;
  });
}

template <const Node *WaveLane::*Member>
static Values ofLane(Interpreter &I, Operands, const TypeFacts &Type) {
  return I.forEach(Type, [&](unsigned Lane, unsigned) {
    return I.defined(I.Wave[Lane].*Member);
  });
}

static Values firstLane(Interpreter &I, Operands, const TypeFacts &Type) {
  const Node *First = I.Wave.back().Id;
  for (const WaveLane &Lane : reverse(I.Wave))
    First = I.C.select(Lane.IsActive, Lane.Id, First);
  return I.forEach(Type, [&](unsigned, unsigned) { return I.defined(First); });
}

static Values fromLane(Interpreter &I, Operands In, const TypeFacts &Type) {
  return I.forEach(Type, [&](unsigned Lane, unsigned Element) {
    Scalar Id = In[1].at(Lane, 0);
    Scalar Result = In[2].at(Lane, Element);
    for (auto [Index, Other] : enumerate(I.Wave))
      Result = I.select(I.C.all(Other.IsActive, I.C.equal(Other.Id, Id.Bits)),
                        In[0].at(Index, Element), Result);
    return Scalar{Result.Bits, I.C.any(Result.Poison, Id.Poison)};
  });
}

template <const char *Operator>
static Values reduceWave(Interpreter &I, Operands In, const TypeFacts &Type) {
  SmallVector<Scalar> FirstLane;
  return I.forEach(Type, [&](unsigned InLane, unsigned Element) {
    if (InLane)
      return FirstLane[Element];
    Scalar Zero = I.defined(I.C.getInt(In[0].getScalarType().Width, 0));
    Scalar Result = Zero;
    for (auto [Index, Lane] : enumerate(I.Wave))
      Result = combine(I.C, Operator, Result,
                       I.select(Lane.IsActive, In[0].at(Index, Element), Zero));
    return FirstLane.emplace_back(Result);
  });
}

static Values upTo(Interpreter &I, Operands In, const TypeFacts &Type) {
  return I.forEach(Type, [&](unsigned Lane, unsigned Element) {
    Scalar Most = In[0].at(Lane, Element);
    return combine(I.C, "umin", Most,
                   I.defined(I.Choose(Most.Bits->Type, Lane, Element)));
  });
}

static Values mayKeepNaN(Interpreter &I, Operands, const TypeFacts &Type) {
  return I.forEach(Type, [&](unsigned Lane, unsigned Element) {
    return I.defined(I.IsMachineCode ? I.C.getBool(false)
                                     : I.Choose({}, Lane, Element));
  });
}

std::vector<TermOperator> isem::makeLaneOperators() {
  std::vector<TermOperator> Rows;
  auto Add = [&](StringRef Name, StringRef Types,
                 decltype(TermOperator::Expand) Expand, unsigned Traits = 0) {
    Rows.push_back(makeOperator(Name, Types));
    Rows.back().Expand = Expand;
    Rows.back().Traits = Traits;
  };
  static constexpr char Sum[] = "add", Or[] = "or", And[] = "and";
  Add("element", "T T* w", element);
  Add("element_index", "w", elementIndex);
  Add("sum_of_elements", "I. I", reduce<Sum>);
  Add("any_element", "b. b", reduce<Or>);
  Add("all_elements", "b. b", reduce<And>);
  Add("up_to", "I I", upTo, TermOperator::Chooses);
  Add("may_keep_nan", "b", mayKeepNaN, TermOperator::Chooses);

  constexpr unsigned Reads = TermOperator::ReadsOtherLanes;
  Add("lane_id", "w.", ofLane<&WaveLane::Id>);
  Add("wave_size", "w.", ofLane<&WaveLane::WaveSize>);
  Add("is_helper_lane", "b.", ofLane<&WaveLane::IsHelper>, Reads);
  Add("first_lane", "w.", firstLane, Reads);
  Add("from_lane", "T T w. T", fromLane, Reads);
  Add("wave_or", "I I", reduceWave<Or>, Reads);
  Add("wave_sum", "I I", reduceWave<Sum>, Reads);
  return Rows;
}
