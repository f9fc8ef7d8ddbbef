//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// How isem-audit calls the generic intrinsics for which a guess is not valid
// IR.
//
//===----------------------------------------------------------------------===//

class CallRecipeInIR<string glob, string body> : CallRecipe<glob> {
  let Body = body;
}

//===--- Floating point with a rounding mode ------------------------------===//

class ConstrainedRecipe<string glob, list<string> types = [],
                        list<string> operands = ["-2=!round.dynamic"]>
    : CallRecipe<"llvm.experimental.constrained." # glob, types,
                 operands # ["-1=!fpexcept.strict"]> {
  let FunctionAttributes = "strictfp";
}

def : ConstrainedRecipe<"{fadd,fsub,fmul,fdiv,frem,fma,fmuladd,sqrt,ldexp}">;
def : ConstrainedRecipe<"{,a}{sin,cos,tan}{,h,2}">;
def : ConstrainedRecipe<"{exp,log}{,2,10}">;
def : ConstrainedRecipe<"{pow,powi,rint,lrint,llrint,nearbyint,sitofp,uitofp}">;
def : ConstrainedRecipe<"fptrunc", ["float", "double"]>;
def : ConstrainedRecipe<"fpext", ["double", "float"], []>;
def : ConstrainedRecipe<"{ceil,floor,trunc,*round*,fpto?i}", [], []>;
def : ConstrainedRecipe<"{min,max}{num,imum}", [], []>;
def : ConstrainedRecipe<"fcmp{,s}", [], ["2=!olt"]>;

def : CallRecipe<"llvm.fptrunc.round", ["half", "float"], ["1=!round.upward"]>;

//===--- Vectors and matrices ---------------------------------------------===//

def : CallRecipe<"llvm.vp.fcmp", [F32x2], ["2=!olt"]>;
def : CallRecipe<"llvm.vp.icmp", [I32x2], ["2=!ult"]>;
def : CallRecipe<"llvm.vp.fpext", ["<2 x double>", F32x2]>;
def : CallRecipe<"llvm.vp.fptrunc", [F32x2, "<2 x double>"]>;
def : CallRecipe<"llvm.vp.fpto?i", [I32x2, F32x2]>;
def : CallRecipe<"llvm.vp.?itofp", [F32x2, I32x2]>;
def : CallRecipe<"llvm.vp.?ext", ["<2 x i64>", I32x2]>;
def : CallRecipe<"llvm.vp.trunc", [I32x2, "<2 x i64>"]>;
def : CallRecipe<"llvm.vp.inttoptr", ["<2 x ptr>", "<2 x i64>"]>;
def : CallRecipe<"llvm.vp.ptrtoint", ["<2 x i64>", "<2 x ptr>"]>;

def : CallRecipe<"llvm.experimental.vector.histogram.*",
                 ["<2 x ptr addrspace(1)>", "i32"]>;
def : CallRecipe<"llvm.get.active.lane.mask", ["<2 x i1>", "i32"]>;

foreach Factor = 3...8 in
def : CallRecipe<"llvm.vector.{,de}interleave" # Factor,
                 ["<" # !mul(2, Factor) # " x i32>"]>;

def : CallRecipe<"llvm.matrix.transpose", [], ["1=2", "2=1"]>;
def : CallRecipe<"llvm.matrix.multiply", ["<1 x i32>", I32x2, I32x2],
                 ["2=1", "3=2", "4=1"]>;
def : CallRecipe<"llvm.matrix.column.major.*", [], ["-2=2", "-1=1"]>;

//===--- Pointers and the stack -------------------------------------------===//

def : CallRecipe<"llvm.ptrmask", ["ptr addrspace(1)", "i64"]>;

def : CallRecipeInIR<"llvm.memset.element.unordered.atomic", [{
  call void @llvm.memset.element.unordered.atomic(
      ptr align 4 %to, i8 0, i32 8, i32 4)
}]> { let Parameters = "ptr %to"; }

let Parameters = "ptr %to, ptr %from" in
foreach Name = ["memcpy", "memmove"] in
def : CallRecipeInIR<"llvm." # Name # ".element.unordered.atomic",
  "call void @llvm." # Name # ".element.unordered.atomic("
  "ptr align 4 %to, ptr align 4 %from, i32 8, i32 4)">;

#ifdef LLVM_22_OR_LATER
foreach Name = ["lifetime.start", "lifetime.end"] in
def : CallRecipeInIR<"llvm." # Name,
  "%slot = alloca i32, addrspace(5)\n"
  "call void @llvm." # Name # "(ptr addrspace(5) %slot)">;
#endif

def : CallRecipeInIR<"llvm.stackprotector", [{
  %slot = alloca ptr, addrspace(5)
  %flat = addrspacecast ptr addrspace(5) %slot to ptr
  call void @llvm.stackprotector(ptr null, ptr %flat)
}]>;

def : CallRecipe<"llvm.va_start"> { let Parameters = "..."; }

def : CallRecipe<"llvm.threadlocal.address", ["ptr addrspace(1)"],
                 ["0=@variable"]> {
  let Declarations = "@variable = thread_local addrspace(1) global i32 0";
}

def : CallRecipe<"llvm.init.trampoline", [], ["1=@nested"]> {
  let Declarations = "declare void @nested(ptr nest)";
}

//===--- Hints, tokens and bundles ----------------------------------------===//

def : CallRecipeInIR<"llvm.experimental.noalias.scope.decl",
  "call void @llvm.experimental.noalias.scope.decl(metadata !0)"> {
  let Declarations = "!0 = !{!1}\n!1 = distinct !{!1, !2}\n!2 = distinct !{!2}";
}

#ifdef LLVM_22_OR_LATER
def : CallRecipe<"llvm.reloc.none", [], ["0=!symbol"]>;
#endif

let FunctionAttributes = "convergent" in {
  def : CallRecipe<"llvm.experimental.convergence.entry">;
  def : CallRecipeInIR<"llvm.experimental.convergence.loop", [{
    %outer = call token @llvm.experimental.convergence.entry()
    br label %loop
  loop:
    %inner = call token @llvm.experimental.convergence.loop()
        ["convergencectrl"(token %outer)]
  }]>;
}

def : CallRecipeInIR<"llvm.experimental.deoptimize", [{
  call void (...) @llvm.experimental.deoptimize.isVoid() ["deopt"()]
}]> {
  let Declarations = "declare void @llvm.experimental.deoptimize.isVoid(...)";
}

def : CallRecipeInIR<"llvm.experimental.guard", [{
  call void (i1, ...) @llvm.experimental.guard(i1 true) ["deopt"()]
}]> { let Declarations = "declare void @llvm.experimental.guard(i1, ...)"; }

def : CallRecipeInIR<"llvm.preserve.array.access.index", [{
  call ptr @llvm.preserve.array.access.index(
      ptr elementtype([2 x i32]) null, i32 1, i32 1)
}]>;

def : CallRecipeInIR<"llvm.preserve.struct.access.index", [{
  call ptr @llvm.preserve.struct.access.index(
      ptr elementtype({i32, i32}) null, i32 1, i32 1)
}]>;

def : CallRecipe<"llvm.coro.id", [], ["1=null", "2=null", "3=null"]>;

def : CallRecipe<"llvm.localrecover", [], ["0=@parent"]> {
  let Declarations = [{
    define void @parent() {
      %slot = alloca i32, addrspace(5)
      call void (...) @llvm.localescape(ptr addrspace(5) %slot)
      ret void
    }
    declare void @llvm.localescape(...)
  }];
}

//===--- Garbage collection -----------------------------------------------===//

let FunctionAttributes = "gc \"shadow-stack\"" in {
  def : CallRecipe<"llvm.gc{read,write}">;
  def : CallRecipeInIR<"llvm.gcroot", [{
    %slot = alloca ptr, addrspace(5)
    %flat = addrspacecast ptr addrspace(5) %slot to ptr
    call void @llvm.gcroot(ptr %flat, ptr null)
  }]>;
}

def : CallRecipeInIR<"llvm.experimental.gc.{statepoint,result,relocate}", [{
  %point = call token (i64, i32, ptr, i32, i32, ...)
      @llvm.experimental.gc.statepoint.p0(i64 0, i32 0,
          ptr elementtype(i32 ()) @callee, i32 0, i32 0, i32 0, i32 0)
      ["gc-live"(ptr addrspace(1) %object)]
  call i32 @llvm.experimental.gc.result(token %point)
  call ptr addrspace(1) @llvm.experimental.gc.relocate(
      token %point, i32 0, i32 0)
}]> {
  let FunctionAttributes = "gc \"statepoint-example\"";
  let Parameters = "ptr addrspace(1) %object";
  let Declarations = [{
    declare i32 @callee()
    declare token @llvm.experimental.gc.statepoint.p0(
        i64, i32, ptr, i32, i32, ...)
  }];
}
