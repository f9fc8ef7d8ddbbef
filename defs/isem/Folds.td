//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The rule language for InstCombine folds. docs/folds.md describes it.
//
//===----------------------------------------------------------------------===//

class Permission;
def StrictFPCalls : Permission;
def RemovingConvergent : Permission;
def RemovingSideEffects : Permission;
// The rule seems to fire for ever, and its author knows what stops it.
def RewritingInACycle : Permission;
// With StrictFPCalls, a rule may build no floating-point arithmetic, and a call
// only if it has this too. That call must be of the same intrinsic, or be the
// whole result and give no floating-point value.
def StrictFPResult : Permission;

def example;

// A rule with no name is numbered among the unnamed rules of its intrinsic, as
// in AmdgcnRcpRule1.
//
// A pattern looks through no call that has a bundle other than a convergence
// token, or that is strictfp and not of fabs or copysign. It looks through a
// convergent call only within 256 instructions of the same block, with the same
// token, and with no call that has side effects between the two. It never uses
// LLVM's Commutative, which is wrong on dx.dot2, dot3, dot4 and dot2add.
//
// A new convergent call gets the old call's token. A call that replaces another
// keeps its name, its debug location, its metadata other than that about
// memory, the attributes of its result, and `tail` if no operand is a pointer.
// An argument that both share keeps its attributes if it was noundef.
//
// A rule that starts at a user belongs to the first target call that is nearest
// to the user, and is ordered among the rules of that intrinsic only. That call
// is an inner call, so `when` cannot ask about it. CopyFlags and the queries
// take the user for the call being folded. The result gets the user's name and
// debug location, and no attributes, metadata or flags such as nsw. It may
// build a convergent call if the target's call is one. The rule sees another
// operand of the user as the constant that it is about to become, as far as
// known bits and two levels of InstSimplify tell.
//
// The search for overlaps runs guards and formulas on the constants that the
// two patterns name, and otherwise takes them to accept anything. It does not
// compare rules of different families. from_half, any_binary and the like count
// as instructions of their own, and One overlaps AllOnes because of i1.
class Fold<dag pattern, dag result, dag when = (all), list<dag> where = [],
           list<Permission> allow = [], list<Statement> after = [],
           string reason = "", dag sample = (example)> : Statement {
  dag Pattern = pattern;
  dag Result = result;
  dag When = when;
  list<dag> Where = where;
  list<Permission> Allow = allow;
  list<Statement> After = after;
  string Reason = reason;
  // Operands that the rule's guards and helpers accept, for the generated test.
  // Each is a number, a named integer such as ICMP_EQ, "snan", a type such as
  // i16, or a parameter's attributes that start with inreg, nofpclass, noundef
  // or range. The defaults are 5 and 2.0 for a Literal, and a plain parameter
  // for the rest.
  dag Example = sample;
  // The rules of a file that have this are tried in the order written. Set it
  // for a block of them, with `let TriedInOrder = true in { ... }`. The
  // blocks of one file continue each other's order. Only rules have the field,
  // so helpers and waivers stand outside the block.
  bit TriedInOrder = false;
}

// The rules are tried in this order, wherever they are written. Unlike `after`,
// this can make an existing rule wait for a new one.
class FoldOrder<list<Fold> rules> : Statement {
  list<Fold> Rules = rules;
}

// Lets `Without` name a rule that comes from a Reads fact or from a meaning.
class DerivedRule<string name> : Statement {
  string Name = name;
}

//===--- Constants, in patterns and in results ----------------------------===//

// For a vector, each of these stands for its splat.
class ConstantOperand;

class IntValue<int value> : ConstantOperand {
  int Value = value;
}

// TableGen has no floating-point literals, hence the string.
class FPValue<string value> : ConstantOperand {
  string Value = value;
}

def Zero : IntValue<0>;
def One : IntValue<1>;
def AllOnes : IntValue<-1>;
def False : IntValue<0>;
def True : IntValue<1>;
def SignedMin : ConstantOperand;
def SignedMax : ConstantOperand;
def PosZeroFP : FPValue<"0.0">;
def NegZeroFP : FPValue<"-0.0">;
def NaN : ConstantOperand;
def NullPtr : ConstantOperand;
def Poison : ConstantOperand;
// As a pattern it matches poison too.
def Undef : ConstantOperand;

//===--- Patterns ---------------------------------------------------------===//

def AnyZeroFP : ConstantOperand;
// A number, or a vector of numbers.
def Literal : ConstantOperand;
// Any constant that holds no constant expression.
def AnyConstant : ConstantOperand;

// (EitherOrder a, b) stands for two neighbouring operands.
def EitherOrder;

// Each of these wraps one pattern, as in (OneUse (int_sqrt $x)).
def OneUse;
def Scalar;

// The element type, which may be llvm_anyint_ty or the like.
class OfType<LLVMType element> {
  LLVMType Element = element;
}

class OfTypes<list<LLVMType> choices> {
  list<LLVMType> Choices = choices;
}

// `query` is the member of llvm::FastMathFlags that tests it.
class FastMathFlag<string query> {
  string Query = query;
}

def reassoc : FastMathFlag<"allowReassoc">;
def nnan : FastMathFlag<"noNaNs">;
def ninf : FastMathFlag<"noInfs">;
def nsz : FastMathFlag<"noSignedZeros">;
def arcp : FastMathFlag<"allowReciprocal">;
def contract : FastMathFlag<"allowContract">;
def afn : FastMathFlag<"approxFunc">;

class HasFlags<list<FastMathFlag> flags> {
  list<FastMathFlag> Flags = flags;
}

//===--- Results ----------------------------------------------------------===//

// (Use value)
def Use;
// (SetOperand $operand, value) also removes the attributes that the new value
// could break, such as noundef, range and nonnull. Poison removes the flags
// nnan and ninf too.
def SetOperand;
// (Erase)
def Erase;
// (CopyFlags value, $inner...) gives what it builds the fast-math flags that
// the call and the named inner calls all have.
def CopyFlags;

// Built by IRBuilder::Create<builder>, and printed in IR as `opcode`. If the
// generator has that operator, it can be matched and reasoned about too.
class PlainInstruction<string builder, string opcode, list<LLVMType> retTypes,
                       list<LLVMType> paramTypes> {
  string Builder = builder;
  string Opcode = opcode;
  list<LLVMType> RetTypes = retTypes;
  list<LLVMType> ParamTypes = paramTypes;
}

class BinaryInstruction<string builder, LLVMType type>
    : PlainInstruction<builder, !tolower(builder), [type],
                       [LLVMMatchType<0>, LLVMMatchType<0>]>;

class CompareInstruction<string builder, string opcode, LLVMType type>
    : PlainInstruction<builder, opcode,
                       [LLVMScalarOrSameVectorWidth<0, llvm_i1_ty>],
                       [type, LLVMMatchType<0>]>;

foreach Op = ["Add", "Sub", "Mul", "And", "Or", "Xor", "Shl", "LShr", "AShr"] in
  def !tolower(Op) : BinaryInstruction<Op, llvm_anyint_ty>;

foreach Op = ["FAdd", "FSub", "FMul", "FDiv"] in
  def !tolower(Op) : BinaryInstruction<Op, llvm_anyfloat_ty>;

foreach Pred = ["EQ", "NE", "ULT", "ULE", "SLT", "SLE"] in
  def icmp_ # !tolower(Pred)
      : CompareInstruction<"ICmp" # Pred, "icmp " # !tolower(Pred),
                           llvm_anyint_ty>;

foreach Pred = ["OEQ", "UNE", "OLT", "OLE", "ORD", "UNO"] in
  def fcmp_ # !tolower(Pred)
      : CompareInstruction<"FCmp" # Pred, "fcmp " # !tolower(Pred),
                           llvm_anyfloat_ty>;

def fneg
    : PlainInstruction<"FNeg", "fneg", [llvm_anyfloat_ty], [LLVMMatchType<0>]>;

def select : PlainInstruction<"Select", "select", [llvm_any_ty],
                              [LLVMScalarOrSameVectorWidth<0, llvm_i1_ty>,
                               LLVMMatchType<0>, LLVMMatchType<0>]>;

//===--- Helpers ----------------------------------------------------------===//

// A helper sees one element of its literal operands at a time.
// Its parameters are written (elements APInt:$Width, APFloat:$X). A body of C++
// sees them under those names, so a keyword of C++ is an error there.
def elements;
defvar lanes = elements;
def APInt;
def APFloat;

class Helper<dag parameters, code body> {
  dag Parameters = parameters;
  code Body = body;
}

// For `where`. Returns a bool, which must be true for every element.
class Predicate<dag parameters, code body> : Helper<parameters, body>;

// For results. Returns a Constant of the scalar type `Ty`, which is of the kind
// that `result` names, or null to leave the call alone.
class Computation<LLVMType result, dag parameters, code body>
    : Helper<parameters, body> {
  LLVMType Result = result;
}

// The same two with a term in place of C++, which lets isem-prove see into them
// and lets other terms use them.
class Criterion<dag parameters, dag term> : Predicate<parameters, ""> {
  dag Term = term;
}

// It leaves the call alone unless each test in `domain` holds.
class Formula<LLVMType result, dag parameters, dag term, list<dag> domain = []>
    : Computation<result, parameters, ""> {
  dag Term = term;
  list<dag> Domain = domain;
}
