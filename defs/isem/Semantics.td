//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Facts about intrinsics. What no record states is inherited from the
// intrinsic's properties in LLVM.
//
//===----------------------------------------------------------------------===//

// Where LLVM has a property class with the name of one of these facts, that
// class stands for the fact, and a list of facts has to accept it.
#ifdef LLVM_HAS_CLASS_NoFreeObj
#define FACTS_ARE_PROPERTIES
#endif
#ifdef LLVM_HAS_CLASS_NoFree
#define FACTS_ARE_PROPERTIES
#endif

#ifdef FACTS_ARE_PROPERTIES
class Fact : IntrinsicProperty;
deftype FactList = list<IntrinsicProperty>;
#else
class Fact;
deftype FactList = list<Fact>;
#endif

class Semantics<list<Intrinsic> intrinsics, FactList facts,
                string reason = ""> : Statement {
  list<Intrinsic> Intrinsics = intrinsics;
  FactList Facts = facts;
  string Reason = reason;
}

// For intrinsics that may be absent, named as in "int_foo". To bound a record
// to some versions of LLVM, put it under `#ifdef LLVM_22_OR_LATER` instead.
class SemanticsIfExists<list<string> names, FactList facts,
                        string reason = "">
    : Semantics<[], facts, reason> {
  list<string> Names = names;
}

// For a group: the intrinsics whose names, as in "llvm.foo.*", match one of the
// globs. A glob may use *, ?, [a-c] and {a,b}, and its braces may give 256
// alternatives. The project's globs pass over an intrinsic that a fork's
// records define.
class SemanticsMatching<list<string> globs, FactList facts, string reason = "">
    : Semantics<[], facts, reason> {
  list<string> Globs = globs;
}

// What every intrinsic whose name matches has at least, whoever defines it. The
// facts are IsConvergent, CallsStayApart, Lacks and Memory, which here only
// adds to what a member may access. Several add up. Any other record of its
// layer on the same topic counts first.
class FamilyCorrection<list<string> globs, FactList facts, string reason = "",
                       list<string> except = []> : Statement {
  list<string> Globs = globs;
  list<string> Except = except;
  FactList Facts = facts;
  string Reason = reason;
}

// Replaces what other records say on the same topics, where all inputs are one
// topic. Two overrides in one layer can conflict.
class Override<list<Intrinsic> intrinsics, FactList facts, string reason = "">
    : Semantics<intrinsics, facts, reason>;

// Needs that come from casting a pointer out of these address spaces.
class CastSemantics<list<int> addressSpaces, FactList facts,
                    string reason = ""> : Statement {
  list<int> AddressSpaces = addressSpaces;
  FactList Facts = facts;
  string Reason = reason;
}

// Needs that come from using a global in these address spaces.
class GlobalSemantics<list<int> addressSpaces, FactList facts,
                      string reason = ""> : Statement {
  list<int> AddressSpaces = addressSpaces;
  FactList Facts = facts;
  string Reason = reason;
}

// Needs of a function whatever its body holds and whatever it promises. Here
// CallsOut means that the code generator adds a call to the function.
class FunctionSemantics<FactList facts, string reason = ""> : Statement {
  FactList Facts = facts;
  string Reason = reason;
}

//===--- Inputs -----------------------------------------------------------===//

// The result is the input. Drives both inference and the fold to poison.
// The fold is safe for three reasons. It never fires in an entry function,
// which may get an input whatever it promises. Elsewhere, LLVM's AMDGPU guide
// makes a broken promise undefined, and callers do not pass the input. And the
// attributor, which has the same fact, makes no promise for a function that
// reads the input. LLVM folds implicitarg.ptr in this way (llvm-project pull
// request 186925). Its fold of the other inputs (191904) was reverted (192514),
// and the second attempt (196151) excepts kernels.
class Reads<ImplicitInput input> : Fact {
  ImplicitInput Input = input;
}

// Lowering uses the inputs. Drives inference only.
class Needs<list<ImplicitInput> inputs, dag when = (all)> : Fact {
  list<ImplicitInput> Inputs = inputs;
  dag When = when;
}

// For an Override, or to record that somebody has checked.
def NeedsNothing : Fact;

//===--- Callbacks and registers ------------------------------------------===//

// Transfers control to no function.
def Leaf : Fact;

// May call any function where `when` holds, and is a leaf elsewhere.
class CallsOut<dag when = (all)> : Fact {
  dag When = when;
}

class FactAt<AttrIndex index> : Fact {
  AttrIndex Index = index;
}

// The metadata operand names a physical register.
class NamesRegister<ArgIndex index> : FactAt<index>;

// No bound on the RegisterBudget is known. For FunctionSemantics only.
class UsesAnyRegisters<dag when = (all)> : Fact {
  dag When = when;
}

//===--- Effects ----------------------------------------------------------===//

// Replaces LLVM's memory properties. An empty list means any memory.
// A correction that widens memory, or adds convergence, removes `speculatable`.
class Memory<list<IntrinsicProperty> properties> : Fact {
  list<IntrinsicProperty> Properties = properties;
}

def IsConvergent : Fact;
def NotConvergent : Fact;

class ConvergentFamilies<list<string> prefixes>
    : FamilyCorrection<!foreach(Prefix, prefixes, Prefix # "*"), [IsConvergent],
                       "Its siblings are convergent.">;

// Two calls in different branches must not become one. This is IntrNoMerge.
def CallsStayApart : Fact;

// LLVM gives the intrinsic this property, and should not. It is Commutative,
// IntrNoSync, IntrWillReturn, IntrSpeculatable or IntrNoCreateUndefOrPoison.
class Lacks<IntrinsicProperty property> : Fact {
  IntrinsicProperty Property = property;
}

//===--- Object lifetime --------------------------------------------------===//

def FnIndex : AttrIndex<-1>;

// The call frees nothing (FnIndex), or nothing through this argument.
#ifndef LLVM_HAS_CLASS_NoFree
class NoFree<AttrIndex index> : FactAt<index>;
#endif
class MayFree<AttrIndex index> : FactAt<index>;

// The returned object is never freed afterwards, or the passed object is not
// freed during the call through any pointer. It becomes `nofreeobj` if LLVM has
// that, and otherwise `nofree` where that is allowed. LLVM 22 allows it on
// arguments only.
#ifndef LLVM_HAS_CLASS_NoFreeObj
class NoFreeObj<AttrIndex index> : FactAt<index>;
#endif
class MayBeFreed<AttrIndex index> : FactAt<index>;

//===--- Values that the backend traces to their source -------------------===//

// The result must not reach a phi or select. It depends on the operands alone,
// so the repair may compute it again next to an access.
def ResultMustNotMerge : Fact;

// The operand must not come from a phi or select.
class OperandMustNotMerge<ArgIndex index> : FactAt<index>;

class MayMerge<AttrIndex index> : FactAt<index>;

include "isem/Instructions.td"
