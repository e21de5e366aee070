// Steps through one routine of the microcode.
//
// A ROM word is {last, pause, instruction}. The instruction is issued for one cycle and followed by
// `pause` idle ones, so the ROM does not grow with the multiplier's latency.
//
// Latency: a routine's first instruction is issued in the cycle after jump_i. Jumping while last_o is high
// leaves no gap between two routines.

`default_nettype none

module fap_sequencer #(
  parameter integer PC_BITS = 8,
  // From the microcode's layout.
  parameter integer INSTRUCTION_BITS = 25,
  parameter integer STATE_BITS = 5
) (
  input  wire                        clk_i,
  input  wire                        rst_ni,
  input  wire                        jump_i,
  input  wire [STATE_BITS-1:0]       routine_i,
  output wire [INSTRUCTION_BITS-1:0] instruction_o,
  output wire                        last_o
);
  // From the microcode's layout.
  localparam integer WORD_BITS = 29;
  localparam integer LAST_AT = 28;
  localparam integer PAUSE_AT = 25, PAUSE_BITS = 3;
  localparam integer INSTRUCTION_AT = 0;

  reg                  running_q;
  reg [PC_BITS-1:0]    pc_q;
  reg [WORD_BITS-1:0]  word_q;    // the word at pc_q
  reg [PAUSE_BITS-1:0] pause_q;   // idle cycles before word_q is issued

  wire [PC_BITS-1:0]   entry;
  wire [PC_BITS-1:0]   pc_d = jump_i ? entry : pc_q + 1'b1;
  wire [WORD_BITS-1:0] word_d;

  // The ROM is read a cycle ahead, so that its delay and that of the decoder do not add up.
  fap_entries entries (.address_i(routine_i), .word_o(entry));
  fap_rom rom (.address_i(pc_d), .word_o(word_d));

  // In a pause, and between routines, a word of zeros does nothing.
  wire                  issuing = running_q && pause_q == 0;
  wire [WORD_BITS-1:0]  issued  = issuing ? word_q : {WORD_BITS{1'b0}};
  wire [PAUSE_BITS-1:0] pause   = issued[PAUSE_AT +: PAUSE_BITS];

  assign last_o        = issued[LAST_AT];
  assign instruction_o = issued[INSTRUCTION_AT +: INSTRUCTION_BITS];

  always @(posedge clk_i) begin
    if (!rst_ni) begin
      running_q <= 1'b0;
      pc_q      <= 0;
      word_q    <= 0;
      pause_q   <= 0;
    end else if (jump_i || (issuing && !last_o)) begin
      running_q <= 1'b1;
      pc_q      <= pc_d;
      word_q    <= word_d;
      pause_q   <= pause;
    end else if (last_o) begin
      running_q <= 1'b0;
    end else if (running_q) begin
      pause_q <= pause_q - 1'b1;
    end
  end
endmodule

`default_nettype wire
