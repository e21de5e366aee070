// Steps through one routine of the microcode, with a register after every lookup. It stands in for the plain
// fap_sequencer where the clock matters more than the cycles.
//
//   cycle of jump_i + 1   routine_q      finds the routine's first address
//                   + 2   pc_q           reads the ROM
//                   + 3   word_q         waits out the pause of the word before it
//                   + 4   instruction_q  drives the datapath, straight from flip-flops
//
// Latency: a routine's first instruction is issued four cycles after jump_i, so three are lost between two routines.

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

  reg                        jump_q;
  reg [STATE_BITS-1:0]       routine_q;
  reg                        fetching_q;
  reg [PC_BITS-1:0]          pc_q;
  reg [WORD_BITS-1:0]        word_q;          // 0 between routines
  reg [PAUSE_BITS-1:0]       pause_q;         // cycles until word_q moves on
  reg [INSTRUCTION_BITS-1:0] instruction_q;   // 0 in a pause, which does nothing
  reg                        last_q;

  wire [PC_BITS-1:0]   entry;
  wire [WORD_BITS-1:0] fetched;

  fap_entries entries (.address_i(routine_q), .word_o(entry));
  fap_rom rom (.address_i(pc_q), .word_o(fetched));

  wire moves   = pause_q == 0;
  wire fetches = fetching_q && !word_q[LAST_AT];

  assign instruction_o = instruction_q;
  assign last_o        = last_q;

  always @(posedge clk_i) begin
    jump_q <= rst_ni && jump_i;
    if (!rst_ni) routine_q <= 0;
    else if (jump_i) routine_q <= routine_i;
  end

  always @(posedge clk_i) begin
    if (!rst_ni) begin
      fetching_q <= 1'b0;
      pc_q       <= 0;
      word_q     <= 0;
      pause_q    <= 0;
    end else if (jump_q) begin
      fetching_q <= 1'b1;
      pc_q       <= entry;
    end else if (moves) begin
      fetching_q <= fetches;
      if (fetches) pc_q <= pc_q + 1'b1;
      word_q     <= fetches ? fetched : {WORD_BITS{1'b0}};
      pause_q    <= word_q[PAUSE_AT +: PAUSE_BITS];
    end else begin
      pause_q <= pause_q - 1'b1;
    end
  end

  always @(posedge clk_i) begin
    if (!rst_ni || !moves) begin
      instruction_q <= 0;
      last_q        <= 1'b0;
    end else begin
      instruction_q <= word_q[INSTRUCTION_AT +: INSTRUCTION_BITS];
      last_q        <= word_q[LAST_AT];
    end
  end
endmodule

`default_nettype wire
