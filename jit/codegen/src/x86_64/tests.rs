//! The assembler against a decoder that shares nothing with it.

use iced_x86::{Decoder, DecoderOptions};
use minics_ir::Symbol;

use super::assembler::Assembler;
use super::operands::Operand::{Absolute, Memory};
use super::operands::Size::{Byte, Dword, Qword, Word};
use super::operands::*;
use super::vex::Length::Ymm;
use super::vex::VectorOperand::Indexed;
use super::vex::{self, VectorOperand};
use crate::{Relocation, RelocationKind};

#[track_caller]
fn check(expected: &str, emit: impl FnOnce(&mut Assembler)) {
    let mut out = Assembler::default();
    emit(&mut out);
    let (bytes, _) = out.finish();
    let instructions = Decoder::new(64, &bytes, DecoderOptions::NONE).into_iter();
    let text: Vec<String> = instructions.map(|instruction| instruction.to_string()).collect();
    assert_eq!(text.join("; "), expected);
}

#[test]
fn moves() {
    check("mov rax,[rbp-8]", |out| out.mov(Qword, RAX, Memory(RBP, -8)));
    check("mov r9d,[r15+1000h]", |out| out.mov(Dword, R9, Memory(R15, 4096)));
    check("mov [rsp+8],r10", |out| out.store(Qword, Memory(RSP, 8), R10));
    check("mov [r12],al", |out| out.store(Byte, Memory(R12, 0), RAX));
    check("mov [rcx+2],ax", |out| out.store(Word, Memory(RCX, 2), RAX));
    check("mov byte ptr [rcx],1", |out| out.store_immediate(Byte, Memory(RCX, 0), 1));
    check("mov word ptr [rcx],102h", |out| out.store_immediate(Word, Memory(RCX, 0), 0x102));
    check("mov r8d,5", |out| out.mov_immediate(R8, 5));
    check("mov rdx,100000000h", |out| out.mov_immediate(RDX, 1 << 32));
    check("movzx eax,cl", |out| out.movzx(Byte, RAX, RCX));
    check("movsx eax,word ptr [rcx]", |out| out.movsx(Word, RAX, Memory(RCX, 0)));
    check("movsxd rdi,edi", |out| out.movsxd(RDI, RDI));
    check("cmove rax,rdx", |out| out.cmov(ConditionCode::Equal, RAX, RDX));
    check("setl cl", |out| out.set(ConditionCode::Less, RCX));
    check("push r12; pop rax", |out| {
        out.push(R12);
        out.pop(RAX);
    });
}

#[test]
fn integer_arithmetic() {
    check("sub rax,rcx", |out| out.arithmetic(Arithmetic::Sub, Qword, RAX, RCX));
    check("cmp eax,300h", |out| out.arithmetic_immediate(Arithmetic::Cmp, Dword, RAX, 0x300));
    check("add rsp,10h", |out| out.add_immediate(RSP, 16));
    check("neg rax", |out| out.neg(Qword, RAX));
    check("not eax", |out| out.not(Dword, RAX));
    check("bswap r9", |out| out.bswap(Qword, R9));
    check("mul rcx", |out| out.mul(Qword, RCX));
    check("imul rax,rdx,18h", |out| out.imul_immediate(RAX, RDX, 24));
    check("cqo; idiv rcx", |out| {
        out.cdq(Qword);
        out.idiv(Qword, RCX);
    });
    check("div ecx", |out| out.div(Dword, RCX));
    check("sar eax,cl", |out| out.shift(Shift::Sar, Dword, RAX));
    check("shr rax,8", |out| out.shift_immediate(Shift::Shr, Qword, RAX, 8));
    check("btc rax,3Fh", |out| out.btc(Qword, RAX, 63));
    check("btr eax,1Fh", |out| out.btr(Dword, RAX, 31));
}

#[test]
fn atomics() {
    check("xchg [rcx],al", |out| out.xchg(Byte, Memory(RCX, 0), RAX));
    check("lock xadd [rcx],eax", |out| out.lock_xadd(Dword, Memory(RCX, 0), RAX));
    check("lock cmpxchg [rcx],dx", |out| out.lock_cmpxchg(Word, Memory(RCX, 0), RDX));
    check("lock cmpxchg [rcx],rdx", |out| out.lock_cmpxchg(Qword, Memory(RCX, 0), RDX));
    check("mfence", Assembler::mfence);
}

#[test]
fn floats() {
    check("movq xmm1,r10", |out| out.movq_to_xmm(XMM1, R10));
    check("movq r11,xmm0", |out| out.movq_from_xmm(R11, XMM0));
    check("divss xmm0,xmm1", |out| out.float(FloatArithmetic::Div, Dword, XMM0, XMM1));
    check("cvtsd2ss xmm0,xmm0", |out| out.float(FloatArithmetic::Convert, Qword, XMM0, XMM0));
    check("cvtsi2ss xmm0,rax", |out| out.cvtsi2s(Dword, XMM0, Qword, RAX));
    check("ucomisd xmm1,xmm0", |out| out.ucomis(Qword, XMM1, XMM0));
    check("roundsd xmm0,xmm0,9", |out| out.rounds(Qword, XMM0, Rounding::Down));
}

#[test]
fn vector_operands() {
    let indexed = |base, scale, displacement| Indexed { base, index: RAX, scale, displacement };
    check("vpaddd ymm9,ymm10,ymm11", |out| {
        out.vex(vex::VPADDD, Ymm, Xmm(9), Some(Xmm(10)), VectorOperand::Register(Xmm(11)));
    });
    check("vpmovzxbw ymm1,[r13+rax-1]", |out| {
        out.vex(vex::VPMOVZXBW, Ymm, XMM1, None, indexed(R13, 1, -1));
    });
    check("vmovdqu [rdx+rax*8+100h],xmm0", |out| {
        out.vex(vex::VMOVDQU_STORE, vex::Length::Xmm, XMM0, None, indexed(RDX, 8, 256));
    });
    check("vzeroupper", Assembler::vzeroupper);
}

#[test]
fn vector_opcodes() {
    for &(name, opcode) in vex::ALL {
        let operand = match opcode.digit {
            Some(_) => VectorOperand::Register(XMM0),
            None => VectorOperand::Memory(RDI, 0),
        };
        let length = if opcode == vex::VPERMQ { Ymm } else { vex::Length::Xmm };
        let mut out = Assembler::default();
        out.vex(opcode, length, Xmm(opcode.digit.unwrap_or(0)), None, operand);
        out.put(&[0]);
        let decoded = Decoder::new(64, &out.finish().0, DecoderOptions::NONE).decode();
        let mnemonic = format!("{:?}", decoded.mnemonic()).to_uppercase();
        assert_eq!(mnemonic, name.trim_end_matches("_STORE"));
    }
}

#[test]
fn jumps_reach_their_labels() {
    check("jne 000000000000000Bh; jmp 0; ret 10h", |out| {
        let [start, end] = [out.label(), out.label()];
        out.bind(start);
        out.jcc(ConditionCode::NotEqual, end);
        out.jmp(start);
        out.bind(end);
        out.ret(16);
    });
}

#[test]
fn symbols_become_relocations() {
    let mut out = Assembler::default();
    out.add_immediate(Absolute(Symbol::TableLookups, 8), 1);
    out.mov_symbol(RDI, Symbol::Compilation);
    let relocation = |offset, kind, symbol, addend| Relocation { offset, kind, symbol, addend };
    let expected = [
        relocation(4, RelocationKind::Absolute32, Symbol::TableLookups, 8),
        relocation(11, RelocationKind::Absolute64, Symbol::Compilation, 0),
    ];
    assert_eq!(out.finish().1, expected);
}
