// The register file. A read port gives its word at once, and a write port takes the result of any unit.
//
// With FORWARDING, a word can be read in the very cycle in which it is written. With one write port, an FPGA keeps the
// words in LUT RAM; with more, it needs flip-flops.

`default_nettype none

module custom_registers #(
  parameter integer W = 8,
  parameter integer WORDS = 16,
  parameter integer READS = 2,
  parameter integer WRITES = 1,
  parameter integer RESULTS = 3,
  parameter [0:0]   FORWARDING = 1'b0,
  // From the microcode's layout.
  parameter integer READ_BITS = 11,
  parameter integer WRITE_BITS = 17
) (
  input  wire                         clk_i,
  input  wire [READS*READ_BITS-1:0]   read_controls_i,
  input  wire [WRITES*WRITE_BITS-1:0] write_controls_i,
  input  wire [RESULTS*W-1:0]         results_i,
  output wire [READS*W-1:0]           reads_o
);
  // From the microcode's layout.
  localparam integer ENABLE_AT = 16;
  localparam integer SOURCE_AT = 11, SOURCE_BITS = 5;
  localparam integer ACCESS_AT = 0;
  localparam integer ADDRESS_AT = 0;

  localparam integer INDEX_BITS = $clog2(WORDS);

  reg [W-1:0] mem[0:WORDS-1];

  wire [WRITES-1:0]            enables;
  wire [WRITES*INDEX_BITS-1:0] targets;
  wire [WRITES*W-1:0]          data;
  wire                         unused_modes = |{read_controls_i, write_controls_i};

  genvar p;
  generate
    for (p = 0; p < WRITES; p = p + 1) begin : write_port
      assign enables[p]                          = write_controls_i[p*WRITE_BITS + ENABLE_AT];
      assign targets[p*INDEX_BITS +: INDEX_BITS] = write_controls_i[p*WRITE_BITS + ACCESS_AT + ADDRESS_AT +: INDEX_BITS];

      custom_select #(.W(W), .COUNT(RESULTS)) source (
        .words_i(results_i), .index_i(write_controls_i[p*WRITE_BITS + SOURCE_AT +: SOURCE_BITS]), .word_o(data[p*W +: W])
      );
    end

    for (p = 0; p < READS; p = p + 1) begin : read_port
      wire [INDEX_BITS-1:0] index  = read_controls_i[p*READ_BITS + ADDRESS_AT +: INDEX_BITS];
      wire [W-1:0]          stored = mem[index];
      reg  [W-1:0]          word;

      always @* begin : forward
        integer i;
        word = stored;
        for (i = 0; i < WRITES; i = i + 1) begin
          if (FORWARDING && enables[i] && targets[i*INDEX_BITS +: INDEX_BITS] == index) word = data[i*W +: W];
        end
      end

      assign reads_o[p*W +: W] = word;
    end
  endgenerate

  always @(posedge clk_i) begin : store
    integer i;
    for (i = 0; i < WRITES; i = i + 1) if (enables[i]) mem[targets[i*INDEX_BITS +: INDEX_BITS]] <= data[i*W +: W];
  end
endmodule

`default_nettype wire
