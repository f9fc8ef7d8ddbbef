// Runs a shader of shaders.py, and prints what it leaves in its buffers.

#include <stdio.h>
#include <stdlib.h>

enum { Registers = 19, Elements = 4, Words = 12, Threads = 4, Trials = 24 };

_Alignas(16) static unsigned Buffers[Registers][Elements][Words];
static unsigned Thread;

// The members of the cbuffer. Each element of an array starts a row.
_Alignas(16) unsigned ca, cb, cv[4], clist[12], ch[2], cl[4], cf[8];

void shader(void);

unsigned mock_flattened_thread_id_in_group(void) { return Thread; }
unsigned mock_resource_nonuniformindex(unsigned Index) { return Index; }
void mock_group_memory_barrier_with_group_sync(void) {}

unsigned mock_resource_handlefrombinding(unsigned Space, unsigned Register,
                                         unsigned Size, unsigned Index) {
  if (Space || Index >= Size)
    abort();
  return Register + Index;
}

unsigned *mock_resource_getpointer(unsigned Handle, unsigned Index) {
  if (Handle >= Registers || Index >= Elements)
    abort();
  return Buffers[Handle][Index];
}

// No half, float or double is infinite or NaN.
static void fill(unsigned *Begin, size_t Bytes) {
  for (size_t I = 0; I != Bytes / sizeof(unsigned); ++I)
    Begin[I] = ((unsigned)rand() << 1 ^ (unsigned)rand()) & 0xbfffbfff;
}

int main(void) {
  unsigned *All = (unsigned *)Buffers;
  for (int Trial = 0; Trial != Trials; ++Trial) {
    fill(All, sizeof(Buffers));
    fill(&ca, sizeof(ca));
    fill(&cb, sizeof(cb));
    fill(cv, sizeof(cv));
    fill(clist, sizeof(clist));
    fill(ch, sizeof(ch));
    fill(cl, sizeof(cl));
    fill(cf, sizeof(cf));
    for (Thread = 0; Thread != Threads; ++Thread)
      shader();
    for (size_t I = 0; I != sizeof(Buffers) / sizeof(unsigned); ++I)
      printf("%x ", All[I]);
    printf("\n");
  }
  return 0;
}
