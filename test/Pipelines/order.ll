; DEFINE: %{order} = -print-pipeline-passes -disable-output %s | tr ',()' '\n\n\n' \
; DEFINE:   | grep -E 'isem-|amdgpu-attributor' | uniq | FileCheck %s --match-full-lines \
; DEFINE:   --implicit-check-not=-
; RUN: %isem-opt -passes='default<O2>' %{order} --check-prefixes=CHECK,FOLD,STOCK,INFER
; RUN: %isem-opt -passes='lto<O2>' %{order} --check-prefixes=CHECK,FOLD,STOCK,INFER
; RUN: %isem-opt -passes='thinlto<O2>' %{order} --check-prefixes=CHECK,FOLD,STOCK,INFER
; RUN: %isem-opt -passes='lto-pre-link<O2>' %{order} --check-prefixes=CHECK,FOLD
; RUN: %isem-opt -passes='thinlto-pre-link<O2>' %{order} --check-prefixes=CHECK,FOLD
; RUN: %isem-opt -passes='default<O0>' %{order} --check-prefixes=CHECK,INFER

; RUN: %isem-opt -passes='default<O2>' -isem-disable-pass=isem-fold,isem-attributor \
; RUN:   %{order} --check-prefixes=CHECK,STOCK
; DEFINE: %{none} = -isem-disable-pass=isem-annotate,isem-fold,isem-attributor,isem-repair
; RUN: %isem-opt -passes='default<O2>' %{none} %{order} --check-prefix=STOCK
; RUN: %isem-opt -passes='lto<O2>' %{none} %{order} --check-prefix=STOCK
; RUN: %isem-opt -passes='thinlto<O2>' %{none} %{order} --check-prefix=STOCK

; CHECK: isem-annotate
; FOLD: isem-fold
; STOCK: amdgpu-attributor
; INFER: isem-attributor<correct>
; CHECK: isem-repair

target triple = "amdgcn-amd-amdhsa"
