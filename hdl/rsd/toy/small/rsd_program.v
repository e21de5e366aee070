// The program, from the assembler.
//
// Generated. Combinational. The bits of a word are:
//
//    15:8  opcode   the instruction: 0 nop, 1 ini, 2 cmp, 3 jmp, 4 wpa, 5 wpd, 6 fin, 7 xpa, 8 xpd
//     7:0  operand  the target of JMP, or the value and state of CMP

`default_nettype none

module rsd_program (
  input  wire [3:0] address_i,
  output reg  [15:0] word_o
);
  always @* begin
    case (address_i)
      4'd00: word_o = {8'd001, 8'd000};  // 0100  INI
      4'd01: word_o = {8'd005, 8'd000};  // 0500  WPD
      4'd02: word_o = {8'd002, 8'd016};  // 0210  CMP key, 1
      4'd03: word_o = {8'd003, 8'd005};  // 0305  JMP 5
      4'd04: word_o = {8'd004, 8'd000};  // 0400  WPA
      4'd05: word_o = {8'd002, 8'd017};  // 0211  CMP last, 1
      4'd06: word_o = {8'd003, 8'd001};  // 0301  JMP 1
      4'd07: word_o = {8'd006, 8'd000};  // 0600  FIN
      default: word_o = 16'd0;
    endcase
  end
endmodule

`default_nettype wire
