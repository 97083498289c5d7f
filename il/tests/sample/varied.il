// in Program
.method private static int32 Main() cil managed
{
  .entrypoint
  .maxstack 2
  .locals init (
    [0] int32 count,
    [1] class Program/Box`1<int32>,
    [2] class Program
  )
  .try
  {
    // sample.cs:1  return 1;
    IL_0000:  nop
    .try
    {
      IL_0001:  ldloc.1
      IL_0002:  ldfld      !0 class Program/Box`1<int32>::value
      IL_0007:  call       int32 Program::Twice(int32)
      IL_000c:  switch     (IL_001f, IL_0021)
      IL_0019:  ldstr      "a\n"
      IL_001e:  throw
      IL_001f:  leave.s    IL_0000
      IL_0021:  leave.s    IL_002f
    }
    filter
    {
      IL_0023:  ldnull
      IL_0024:  cgt.un
      IL_0026:  endfilter
    }
    // its handler
    {
      IL_0028:  pop
      IL_0029:  leave.s    IL_002f
    }
    catch [System.Runtime]System.Object
    {
      IL_002b:  pop
      IL_002c:  rethrow
    }
  }
  finally
  {
    IL_002e:  endfinally
  }
  IL_002f:  ldloc.0          // count
  IL_0030:  ret
}
