// Methods that are too long to compile at once, and leave their rest to continuations.
using System;

Console.WriteLine(Long.ManyLoops(20000));
Console.WriteLine(Long.ManyLoops(3));
long total = 0;
for (int i = 0; i < 90000; i++)
    total += Long.MostlyCold(i < 60000 ? i % 2 : i % 97);
Console.WriteLine(total);
Console.WriteLine(Long.ManyAliases(70000));

static class Long
{
    // Every variable is live across every later loop, and one is read only by a handler.
    public static long ManyLoops(int count)
    {
        long sum = 0;
        int latest = -1;
        try
        {
            int v0 = 0; for (int i = 0; i < count; i++) { v0 += i ^ 0; latest = 0; }
            int v1 = 1; for (int i = 0; i < count; i++) { v1 += i ^ 1; latest = 1; }
            int v2 = 2; for (int i = 0; i < count; i++) { v2 += i ^ 2; latest = 2; }
            int v3 = 3; for (int i = 0; i < count; i++) { v3 += i ^ 3; latest = 3; }
            int v4 = 4; for (int i = 0; i < count; i++) { v4 += i ^ 4; latest = 4; }
            int v5 = 5; for (int i = 0; i < count; i++) { v5 += i ^ 5; latest = 5; }
            int v6 = 6; for (int i = 0; i < count; i++) { v6 += i ^ 6; latest = 6; }
            int v7 = 7; for (int i = 0; i < count; i++) { v7 += i ^ 7; latest = 7; }
            int v8 = 8; for (int i = 0; i < count; i++) { v8 += i ^ 8; latest = 8; }
            int v9 = 9; for (int i = 0; i < count; i++) { v9 += i ^ 9; latest = 9; }
            int v10 = 10; for (int i = 0; i < count; i++) { v10 += i ^ 10; latest = 10; }
            int v11 = 11; for (int i = 0; i < count; i++) { v11 += i ^ 11; latest = 11; }
            int v12 = 12; for (int i = 0; i < count; i++) { v12 += i ^ 12; latest = 12; }
            int v13 = 13; for (int i = 0; i < count; i++) { v13 += i ^ 13; latest = 13; }
            int v14 = 14; for (int i = 0; i < count; i++) { v14 += i ^ 14; latest = 14; }
            int v15 = 15; for (int i = 0; i < count; i++) { v15 += i ^ 15; latest = 15; }
            int v16 = 16; for (int i = 0; i < count; i++) { v16 += i ^ 16; latest = 16; }
            int v17 = 17; for (int i = 0; i < count; i++) { v17 += i ^ 17; latest = 17; }
            int v18 = 18; for (int i = 0; i < count; i++) { v18 += i ^ 18; latest = 18; }
            int v19 = 19; for (int i = 0; i < count; i++) { v19 += i ^ 19; latest = 19; }
            int v20 = 20; for (int i = 0; i < count; i++) { v20 += i ^ 20; latest = 20; }
            int v21 = 21; for (int i = 0; i < count; i++) { v21 += i ^ 21; latest = 21; }
            int v22 = 22; for (int i = 0; i < count; i++) { v22 += i ^ 22; latest = 22; }
            int v23 = 23; for (int i = 0; i < count; i++) { v23 += i ^ 23; latest = 23; }
            int v24 = 24; for (int i = 0; i < count; i++) { v24 += i ^ 24; latest = 24; }
            int v25 = 25; for (int i = 0; i < count; i++) { v25 += i ^ 25; latest = 25; }
            int v26 = 26; for (int i = 0; i < count; i++) { v26 += i ^ 26; latest = 26; }
            int v27 = 27; for (int i = 0; i < count; i++) { v27 += i ^ 27; latest = 27; }
            int v28 = 28; for (int i = 0; i < count; i++) { v28 += i ^ 28; latest = 28; }
            int v29 = 29; for (int i = 0; i < count; i++) { v29 += i ^ 29; latest = 29; }
            int v30 = 30; for (int i = 0; i < count; i++) { v30 += i ^ 30; latest = 30; }
            int v31 = 31; for (int i = 0; i < count; i++) { v31 += i ^ 31; latest = 31; }
            int v32 = 32; for (int i = 0; i < count; i++) { v32 += i ^ 32; latest = 32; }
            int v33 = 33; for (int i = 0; i < count; i++) { v33 += i ^ 33; latest = 33; }
            int v34 = 34; for (int i = 0; i < count; i++) { v34 += i ^ 34; latest = 34; }
            int v35 = 35; for (int i = 0; i < count; i++) { v35 += i ^ 35; latest = 35; }
            int v36 = 36; for (int i = 0; i < count; i++) { v36 += i ^ 36; latest = 36; }
            int v37 = 37; for (int i = 0; i < count; i++) { v37 += i ^ 37; latest = 37; }
            int v38 = 38; for (int i = 0; i < count; i++) { v38 += i ^ 38; latest = 38; }
            int v39 = 39; for (int i = 0; i < count; i++) { v39 += i ^ 39; latest = 39; }
            int v40 = 40; for (int i = 0; i < count; i++) { v40 += i ^ 40; latest = 40; }
            int v41 = 41; for (int i = 0; i < count; i++) { v41 += i ^ 41; latest = 41; }
            int v42 = 42; for (int i = 0; i < count; i++) { v42 += i ^ 42; latest = 42; }
            int v43 = 43; for (int i = 0; i < count; i++) { v43 += i ^ 43; latest = 43; }
            int v44 = 44; for (int i = 0; i < count; i++) { v44 += i ^ 44; latest = 44; }
            int v45 = 45; for (int i = 0; i < count; i++) { v45 += i ^ 45; latest = 45; }
            int v46 = 46; for (int i = 0; i < count; i++) { v46 += i ^ 46; latest = 46; }
            int v47 = 47; for (int i = 0; i < count; i++) { v47 += i ^ 47; latest = 47; }
            int v48 = 48; for (int i = 0; i < count; i++) { v48 += i ^ 48; latest = 48; }
            int v49 = 49; for (int i = 0; i < count; i++) { v49 += i ^ 49; latest = 49; }
            int v50 = 50; for (int i = 0; i < count; i++) { v50 += i ^ 50; latest = 50; }
            int v51 = 51; for (int i = 0; i < count; i++) { v51 += i ^ 51; latest = 51; }
            int v52 = 52; for (int i = 0; i < count; i++) { v52 += i ^ 52; latest = 52; }
            int v53 = 53; for (int i = 0; i < count; i++) { v53 += i ^ 53; latest = 53; }
            int v54 = 54; for (int i = 0; i < count; i++) { v54 += i ^ 54; latest = 54; }
            int v55 = 55; for (int i = 0; i < count; i++) { v55 += i ^ 55; latest = 55; }
            int v56 = 56; for (int i = 0; i < count; i++) { v56 += i ^ 56; latest = 56; }
            int v57 = 57; for (int i = 0; i < count; i++) { v57 += i ^ 57; latest = 57; }
            int v58 = 58; for (int i = 0; i < count; i++) { v58 += i ^ 58; latest = 58; }
            int v59 = 59; for (int i = 0; i < count; i++) { v59 += i ^ 59; latest = 59; }
            sum = v0 + v1 + v2 + v3 + v4 + v5 + v6 + v7 + v8 + v9 + v10 + v11 + v12 + v13 + v14 +
                v15 + v16 + v17 + v18 + v19 + v20 + v21 + v22 + v23 + v24 + v25 + v26 + v27 + v28 + v29 +
                v30 + v31 + v32 + v33 + v34 + v35 + v36 + v37 + v38 + v39 + v40 + v41 + v42 + v43 + v44 +
                v45 + v46 + v47 + v48 + v49 + v50 + v51 + v52 + v53 + v54 + v55 + v56 + v57 + v58 + v59;
            throw new InvalidOperationException();
        }
        catch (InvalidOperationException) when (sum != 0)
        {
            return sum + latest;
        }
    }

    // The cases that are cold at first are more than one compilation takes on.
    public static long MostlyCold(int kind)
    {
        long result = kind;
        Span<int> scratch = stackalloc int[2];
        switch (kind)
        {
            case 0: result = result * 31 + 0; scratch[0 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 1: result = result * 31 + 1; scratch[1 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 2: result = result * 31 + 2; scratch[2 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 3: result = result * 31 + 3; scratch[3 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 4: result = result * 31 + 4; scratch[4 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 5: result = result * 31 + 5; scratch[5 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 6: result = result * 31 + 6; scratch[6 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 7: result = result * 31 + 7; scratch[7 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 8: result = result * 31 + 8; scratch[8 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 9: result = result * 31 + 9; scratch[9 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 10: result = result * 31 + 10; scratch[10 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 11: result = result * 31 + 11; scratch[11 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 12: result = result * 31 + 12; scratch[12 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 13: result = result * 31 + 13; scratch[13 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 14: result = result * 31 + 14; scratch[14 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 15: result = result * 31 + 15; scratch[15 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 16: result = result * 31 + 16; scratch[16 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 17: result = result * 31 + 17; scratch[17 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 18: result = result * 31 + 18; scratch[18 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 19: result = result * 31 + 19; scratch[19 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 20: result = result * 31 + 20; scratch[20 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 21: result = result * 31 + 21; scratch[21 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 22: result = result * 31 + 22; scratch[22 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 23: result = result * 31 + 23; scratch[23 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 24: result = result * 31 + 24; scratch[24 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 25: result = result * 31 + 25; scratch[25 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 26: result = result * 31 + 26; scratch[26 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 27: result = result * 31 + 27; scratch[27 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 28: result = result * 31 + 28; scratch[28 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 29: result = result * 31 + 29; scratch[29 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 30: result = result * 31 + 30; scratch[30 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 31: result = result * 31 + 31; scratch[31 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 32: result = result * 31 + 32; scratch[32 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 33: result = result * 31 + 33; scratch[33 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 34: result = result * 31 + 34; scratch[34 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 35: result = result * 31 + 35; scratch[35 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 36: result = result * 31 + 36; scratch[36 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 37: result = result * 31 + 37; scratch[37 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 38: result = result * 31 + 38; scratch[38 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 39: result = result * 31 + 39; scratch[39 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 40: result = result * 31 + 40; scratch[40 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 41: result = result * 31 + 41; scratch[41 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 42: result = result * 31 + 42; scratch[42 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 43: result = result * 31 + 43; scratch[43 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 44: result = result * 31 + 44; scratch[44 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 45: result = result * 31 + 45; scratch[45 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 46: result = result * 31 + 46; scratch[46 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 47: result = result * 31 + 47; scratch[47 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 48: result = result * 31 + 48; scratch[48 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 49: result = result * 31 + 49; scratch[49 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 50: result = result * 31 + 50; scratch[50 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 51: result = result * 31 + 51; scratch[51 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 52: result = result * 31 + 52; scratch[52 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 53: result = result * 31 + 53; scratch[53 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 54: result = result * 31 + 54; scratch[54 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 55: result = result * 31 + 55; scratch[55 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 56: result = result * 31 + 56; scratch[56 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 57: result = result * 31 + 57; scratch[57 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 58: result = result * 31 + 58; scratch[58 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 59: result = result * 31 + 59; scratch[59 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 60: result = result * 31 + 60; scratch[60 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 61: result = result * 31 + 61; scratch[61 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 62: result = result * 31 + 62; scratch[62 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 63: result = result * 31 + 63; scratch[63 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 64: result = result * 31 + 64; scratch[64 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 65: result = result * 31 + 65; scratch[65 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 66: result = result * 31 + 66; scratch[66 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 67: result = result * 31 + 67; scratch[67 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 68: result = result * 31 + 68; scratch[68 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 69: result = result * 31 + 69; scratch[69 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 70: result = result * 31 + 70; scratch[70 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 71: result = result * 31 + 71; scratch[71 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 72: result = result * 31 + 72; scratch[72 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 73: result = result * 31 + 73; scratch[73 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 74: result = result * 31 + 74; scratch[74 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 75: result = result * 31 + 75; scratch[75 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 76: result = result * 31 + 76; scratch[76 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 77: result = result * 31 + 77; scratch[77 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 78: result = result * 31 + 78; scratch[78 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 79: result = result * 31 + 79; scratch[79 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 80: result = result * 31 + 80; scratch[80 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 81: result = result * 31 + 81; scratch[81 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 82: result = result * 31 + 82; scratch[82 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 83: result = result * 31 + 83; scratch[83 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 84: result = result * 31 + 84; scratch[84 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 85: result = result * 31 + 85; scratch[85 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 86: result = result * 31 + 86; scratch[86 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 87: result = result * 31 + 87; scratch[87 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 88: result = result * 31 + 88; scratch[88 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 89: result = result * 31 + 89; scratch[89 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 90: result = result * 31 + 90; scratch[90 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 91: result = result * 31 + 91; scratch[91 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 92: result = result * 31 + 92; scratch[92 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 93: result = result * 31 + 93; scratch[93 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 94: result = result * 31 + 94; scratch[94 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 95: result = result * 31 + 95; scratch[95 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
            case 96: result = result * 31 + 96; scratch[96 & 1] += (int)(result % 1000); result ^= scratch[0] << 3; break;
        }
        return result + scratch[1];
    }

    // More variables have their address held than can each be passed on.
    public static long ManyAliases(int count)
    {
        int a0 = 0; ref int r0 = ref a0;
        int a1 = 1; ref int r1 = ref a1;
        int a2 = 2; ref int r2 = ref a2;
        int a3 = 3; ref int r3 = ref a3;
        int a4 = 4; ref int r4 = ref a4;
        int a5 = 5; ref int r5 = ref a5;
        int a6 = 6; ref int r6 = ref a6;
        int a7 = 7; ref int r7 = ref a7;
        int a8 = 8; ref int r8 = ref a8;
        int a9 = 9; ref int r9 = ref a9;
        int a10 = 10; ref int r10 = ref a10;
        int a11 = 11; ref int r11 = ref a11;
        for (int i = 0; i < count; i++)
        {
            r0 += i; a0 ^= 0;
            r1 += i; a1 ^= 1;
            r2 += i; a2 ^= 2;
            r3 += i; a3 ^= 3;
            r4 += i; a4 ^= 4;
            r5 += i; a5 ^= 5;
            r6 += i; a6 ^= 6;
            r7 += i; a7 ^= 7;
            r8 += i; a8 ^= 8;
            r9 += i; a9 ^= 9;
            r10 += i; a10 ^= 10;
            r11 += i; a11 ^= 11;
        }
        return (long)a0 + (long)a1 + (long)a2 + (long)a3 + (long)a4 + (long)a5 +
            (long)r6 + (long)r7 + (long)r8 + (long)r9 + (long)r10 + (long)r11;
    }
}
