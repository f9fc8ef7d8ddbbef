//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What is known of a result. docs/calls.md describes it.
//
//===----------------------------------------------------------------------===//

// The facts of one layer add up, and a fork's replace all of the project's.
class ResultFact<list<LLVMType> types, dag when, string waiver> : Fact {
  // If there are any, the fact is only about the overloads of these types.
  list<LLVMType> Types = types;
  dag When = when;
  // The source of a fact that isem-prove is not to prove from the meaning.
  string Waiver = waiver;
}

//===--- Integers ---------------------------------------------------------===//

class ResultIs<dag call, dag term, list<LLVMType> types = [], dag when = (all),
               string waiver = "", bit onlyInCodeGen = false>
    : ResultFact<types, when, waiver> {
  dag Call = call;
  dag Term = term;
  bit OnlyInCodeGen = onlyInCodeGen;
}

// The result is one of the values of `term`, in which (up_to n) is any number
// from 0 to n. The compiler works that out on what it knows of the operands.
// An operand written Literal:$name must be a constant, which spares that work
// for other calls. The term may use numbers, conditions, formulas, and the
// integer operators other than ctlz, cttz and the halves. An up_to may only be
// added to the rest, once in each branch of a select.
class KnownResult<dag call, dag term, string reason = "",
                  list<LLVMType> types = [], dag when = (all),
                  string waiver = "", bit onlyInCodeGen = false>
    : Semantics<[!getdagop<Intrinsic>(call)],
                [ResultIs<call, term, types, when, waiver, onlyInCodeGen>],
                reason>;

// For a tree's code generator. The result is at most `bound`, which is a C++
// expression of the function F and the backend's subtarget ST.
class BackendBoundsResult<string bound, string waiver>
    : ResultFact<[], (all), waiver> {
  string Bound = bound;
}

//===--- Floating point ---------------------------------------------------===//

// As in llvm::FPClassTest.
class FloatClasses;
foreach Name = ["Nan", "SNan", "Inf", "NegInf", "PosInf", "Normal", "NegNormal",
                "PosNormal", "Subnormal", "NegSubnormal", "PosSubnormal",
                "Zero", "NegZero", "PosZero", "Negative", "Positive"] in
  def fc # Name : FloatClasses;

class OperandIsNever<int operand, list<FloatClasses> classes> {
  int Operand = operand;
  list<FloatClasses> Classes = classes;
}

class ResultIsNever<list<FloatClasses> classes, list<OperandIsNever> given = [],
                    list<LLVMType> types = [], dag when = (all),
                    string waiver = ""> : ResultFact<types, when, waiver> {
  list<FloatClasses> Classes = classes;
  list<OperandIsNever> Given = given;
}

// The instruction gives no signaling NaN, and no denormal that the function's
// mode flushes.
class ResultIsCanonical<list<LLVMType> types = [], dag when = (all),
                        string waiver = "">
    : ResultIsNever<[fcSNan], [], types, when, waiver>;

// In a fork's records, it withdraws what the project's say of the result.
def UnknownResult : Fact;
